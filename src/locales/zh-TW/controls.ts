import type * as en from '../en/controls.ts';

export const stepper: typeof en.stepper = {
  fewer: (what) => `減少${what}`,
  more: (what) => `增加${what}`,
};

export const sharing: typeof en.sharing = {
  share: '分享',
  copied: '已複製',
  byHand: '請複製下面的內容，傳給好友。',
};
