import type * as en from '../en/photos.ts';

export const album: typeof en.album = {
  photo: (number) => `照片 ${number}`,
  deleted: '已删除的照片',
  invitation: '把家人的笑脸放到牌面上吧。可以一次选多张，照片只保存在本机。',
  count: (count) => `共 ${count} 张，只保存在本机。图案不够时，会用这个玩法原有的图案补足。`,
  add: '添加照片',
  refused: (file, cause) => `${file}：${cause}`,
};

export const adding: typeof en.adding = {
  title: (number, all) => `第 ${number} 张，共 ${all} 张`,
  skip: '跳过',
  stop: '停止',
};
