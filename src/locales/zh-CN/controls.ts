import type * as en from '../en/controls.ts';

export const stepper: typeof en.stepper = {
  fewer: (what) => `减少${what}`,
  more: (what) => `增加${what}`,
};

export const sharing: typeof en.sharing = {
  share: '分享',
  copied: '已复制',
  byHand: '请复制下面的内容，粘贴给好友。',
};
