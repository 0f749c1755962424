export const stepper = {
  fewer: (what: string): string => `Fewer: ${what}`,
  more: (what: string): string => `More: ${what}`,
};

export const sharing = {
  share: 'Share',
  copied: 'Copied',
  byHand: 'Copy this, and paste it into a message.',
};
