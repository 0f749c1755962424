import type * as en from '../en/share.ts';

export const sharing: typeof en.sharing = {
  share: '分享',
  copied: '已复制',
  byHand: '请复制下面的内容，粘贴给朋友。',
};
