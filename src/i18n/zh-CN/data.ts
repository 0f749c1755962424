import type * as en from '../en/data.ts';

export const panel: typeof en.panel = {
  title: '我的数据',
  purpose:
    '游戏、成绩、照片和音乐只保存在这台设备上。备份会把它们存成一个文件，可以带到安装好的应用或新手机上。',
  backUp: '备份',
  restore: '恢复',
  erase: '清除全部数据',
};

export const busy: typeof en.busy = {
  writing: '正在备份…',
  reading: '正在读取文件…',
  restoring: '正在恢复…',
  erasing: '正在清除…',
};

export const ready: typeof en.ready = { title: '备份已生成', save: '保存文件' };

export const preview: typeof en.preview = {
  title: '恢复这份备份？',
  made: (date) => `备份于 ${date}。`,
  games: '未完成的游戏',
  results: '成绩',
  pictures: '图片',
  faces: '牌面照片',
  music: '音乐',
  settings: '设置',
  damaged: '另存的记录',
  merges: '备份内容会与本机数据合并，设置以备份为准。',
  confirm: '确定恢复',
};

export const erase: typeof en.erase = {
  title: '清除全部数据？',
  detail: '这台设备上的游戏、成绩、照片、音乐和设置都会被删除，无法找回。',
  confirm: '确定清除',
};

export const done: typeof en.done = {
  written: (name) => `已备份为 ${name}。建议在别处也存一份。`,
  restored: (games, results, media) =>
    `已恢复 ${games} 局游戏、${results} 条成绩和 ${media} 个图片或音乐文件。`,
  nothingNew: '已恢复。备份里的游戏、成绩和图片，本机都已经有了。',
  displaced: (count) => `每种玩法只保留较新的一局，另有 ${count} 局未完成的游戏已另行存放。`,
  erased: '全部数据已清除。',
};

export const problems: typeof en.problems = {
  empty: '这个文件是空的。',
  'not-a-backup': '这个文件不是连连看的备份。',
  'cut-off': '这份备份不完整，请重新复制或下载。',
  damaged: '这份备份已损坏。',
  newer: '数据来自更新版本的连连看，请先更新应用。',
  'too-large': '备份最大为 300 MB，这一份超出了上限。',
  unreadable: '无法读取这个文件。如果它在云端，请先下载到本机。',
  'over-limit': '图片和音乐会超过 150 MB 的上限，请先删除本机上的一部分。',
  full: '存储空间已满，请先腾出一些空间。',
  refused: '浏览器不允许存储。',
  unknown: '浏览器没能完成这项操作，请再试一次。',
};

export const notes: typeof en.notes = { unchanged: '本机数据没有改动。' };
