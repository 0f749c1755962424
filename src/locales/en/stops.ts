export const stops = {
  kinds: { rescue: 'Rescue', memory: 'Memory', rush: 'Rush' },
};
