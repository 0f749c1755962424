import type * as en from '../en/pictures.ts';

export const chooser: typeof en.chooser = {
  title: '选择图片',
  file: '我的照片',
  camera: '拍照',
  drop: '也可以把图片拖到这里，或直接粘贴。',
  privacy: '你的图片只保存在本机，不会上传。',
  reading: '正在打开图片…',
  keeping: '正在保存图片…',
  numbers: '纯数字',
};

export const library: typeof en.library = {
  title: '我的图片',
  item: (name) => `我的图片：${name}`,
  delete: (name) => `删除 ${name}`,
  restore: '恢复',
};

export const crop: typeof en.crop = {
  title: '裁剪图片',
  how: '拖动调整位置，双指缩放。',
  corner: '拖动、缩放来取景。打叉的一角会被拿掉，别把人脸放在那里。',
  keys: '取景框中的图片。方向键移动，加号和减号缩放。',
  zoom: '缩放',
  shape: '形状',
  shapes: { square: '方形', wide: '横向', tall: '竖向', whole: '整张' },
  use: '使用图片',
};

export const problems: typeof en.problems = {
  empty: '这个文件是空的。',
  tooManyBytes: (megabytes, limit) => `文件太大：有 ${megabytes} MB，上限是 ${limit} MB。`,
  tooManyPixels: (megapixels, limit) => `图片太大：有 ${megapixels / 100} 亿像素，上限是 ${limit / 100} 亿。`,
  unsupported: (format) => `这个浏览器打不开这张 ${format} 图片，请先转存为 JPEG 或 PNG。`,
  damaged: '图片已损坏或不完整。',
  'not-a-picture': '这个文件不是图片。',
  unreadable: '读不到这个文件，它可能已被移动或删除。',
  'no-memory': '内存不足，打不开这张图片。',
};

export const storage: typeof en.storage = {
  full: '本机存储空间已满，没有做任何改动。',
  refused: '浏览器不允许存储，没有做任何改动。',
  overLimit: (limit, pictures, music) =>
    `图片和音乐总共最多 ${limit} MB。请删除一些图片（现有 ${pictures} MB）${
      music > 0 ? `，或在设置里移除自选音乐（${music} MB）` : ''
    }，然后再试。`,
};

export const music: typeof en.music = {
  title: '自选音乐',
  invitation: (limit) => `用自己的 MP3 或其他音频文件作背景音乐，最大 ${limit} MB，只保存在本机。`,
  choose: '选择音乐',
  change: '更换音乐',
  remove: '移除',
  checking: '正在检查音乐…',
  unplayable: '浏览器无法播放这个文件，它可能已损坏，或者不是音频。',
};
