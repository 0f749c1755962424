import type * as en from '../en/stops.ts';

export const stops: typeof en.stops = {
  kinds: { rescue: '救小雞', memory: '翻翻樂', rush: '搶時間' },
};
