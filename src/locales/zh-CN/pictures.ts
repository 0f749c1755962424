import type * as en from '../en/pictures.ts';

export const pictures: typeof en.pictures = {
  chooser: {
    title: '选择图片',
    file: '我的照片',
    camera: '拍照',
    drop: '也可以把图片拖到这里，或直接粘贴。',
    privacy: '你的图片只保存在本机，不会上传。',
    reading: '正在打开图片…',
    keeping: '正在保存图片…',
    numbers: '纯数字',
  },
  library: {
    title: '我的图片',
    item: (name) => `我的图片：${name}`,
    delete: (name) => `删除 ${name}`,
    restore: '找回',
  },
  crop: {
    title: '裁剪图片',
    how: '拖动调整位置，双指缩放。',
    corner: '拖动、缩放来取景。打叉的一角会被拿掉，别把人脸放在那里。',
    keys: '取景框中的图片。方向键移动，加号和减号缩放。',
    zoom: '缩放',
    shape: '形状',
    shapes: { square: '方形', wide: '横向', tall: '竖向', whole: '整张' },
    use: '使用图片',
  },
  problems: {
    empty: '这个文件是空的。',
    tooManyBytes: (megabytes, limit) => `文件太大：有 ${megabytes} MB，上限是 ${limit} MB。`,
    tooManyPixels: (megapixels, limit) =>
      `图片太大：有 ${megapixels / 100} 亿像素，上限是 ${limit / 100} 亿。`,
    unsupported: (format) => `这个浏览器打不开这张 ${format} 图片，请先转存为 JPEG 或 PNG。`,
    damaged: '图片已损坏或不完整。',
    'not-a-picture': '这个文件不是图片。',
    unreadable: '读不到这个文件，它可能已被移动或删除。',
    'no-memory': '内存不足，打不开这张图片。',
  },
  storage: {
    full: '本机存储空间已满，没有做任何改动。',
    refused: '浏览器不允许保存数据，没有做任何改动。',
    overLimit: (limit, pictures, music) =>
      `图片和音乐总共最多 ${limit} MB。请删除一些图片（现有 ${pictures} MB）${
        music > 0 ? `，或在设置里移除自选音乐（${music} MB）` : ''
      }，然后再试。`,
  },
  music: {
    title: '自选音乐',
    invitation: (limit) => `用自己的 MP3 或其他音频文件作背景音乐，最大 ${limit} MB，只保存在本机。`,
    choose: '选择音乐',
    change: '更换音乐',
    remove: '移除',
    checking: '正在检查音乐…',
    unplayable: '浏览器无法播放这个文件，它可能已损坏，或者不是音频。',
    soundless: '这是一段没有声音的视频，不能用作音乐。',
    removed: (name) => `已移除 ${name}。`,
    others: '本机还存有',
    use: '播放这首',
  },
};

export const photos: typeof en.photos = {
  album: {
    photo: (number) => `照片 ${number}`,
    deleted: '已删除的照片',
    invitation: '把家人的笑脸放到牌上吧。可以一次选多张，照片只保存在本机。',
    count: (count) => `共 ${count} 张，只保存在本机。图案不够时，会用这个玩法原有的图案补足。`,
    total: (count) => `共 ${count} 张，只保存在本机。`,
    name: '名字',
    nameFor: (number) => `照片 ${number} 的名字`,
    add: '添加照片',
    refused: (file, cause) => `${file}：${cause}`,
    twin: (number) => `它和照片 ${number} 看起来一样，放到牌上会分不清。请换个取景，或另选一张。`,
  },
  decks: {
    first: '我的照片',
    unnamed: '照片',
    choose: '用哪组照片',
    workshop: '给照片起名，或再做一组',
  },
  adding: {
    title: (number, all) => `第 ${number} 张，共 ${all} 张`,
    skip: '跳过',
    stop: '停止',
  },
};
