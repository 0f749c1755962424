import type * as en from '../en/stops.ts';

export const stops: typeof en.stops = {
  kinds: { rescue: '救小鸡', memory: '翻翻乐', rush: '抢时间' },
};
