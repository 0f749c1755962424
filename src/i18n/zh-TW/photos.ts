import type * as en from '../en/photos.ts';

export const album: typeof en.album = {
  photo: (number) => `照片 ${number}`,
  deleted: '已刪除的照片',
  invitation: '把家人的笑臉放到牌面上吧。可以一次選多張，照片只儲存在本機。',
  count: (count) => `共 ${count} 張，只儲存在本機。圖案不夠時，會用這個玩法原有的圖案補足。`,
  add: '新增照片',
  refused: (file, cause) => `${file}：${cause}`,
};

export const adding: typeof en.adding = {
  title: (number, all) => `第 ${number} 張，共 ${all} 張`,
  skip: '跳過',
  stop: '停止',
};
