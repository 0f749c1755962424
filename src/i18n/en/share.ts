export const sharing = {
  share: 'Share',
  copied: 'Copied',
  byHand: 'Copy this, and paste it into a message.',
};
