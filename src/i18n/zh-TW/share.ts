import type * as en from '../en/share.ts';

export const sharing: typeof en.sharing = {
  share: '分享',
  copied: '已複製',
  byHand: '請複製下面的內容，傳給朋友。',
};
