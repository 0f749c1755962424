import type * as en from '../en/daily.ts';

export const games: typeof en.games = { link: '連連看', slide: '拼圖' };
export const titles: typeof en.titles = { link: '每日連連看', slide: '每日拼圖' };
export const moves: typeof en.moves = (count) => `${count} 步`;

export const standings: typeof en.standings = {
  solved: '已完成',
  late: '已補做',
  begun: '進行中',
  open: '未完成',
  future: '未開放',
};

export const play: typeof en.play = {
  intro: '人人都是同一道題。道具隨便用，但會記下次數。',
  solvedIn: (time) => `這道題你用 ${time} 完成過，還能更快嗎？`,
  solvedWithHints: '這道題你已完成，試試不用提示吧。',
  late: '補做往日的題目，不計入連續天數。',
  nextSlide: '下一題：每日拼圖',
};

export const calendar: typeof en.calendar = {
  open: '日曆',
  today: '今天',
  playToday: '做今天的題',
  game: '遊戲',
  back: '上個月',
  forward: '下個月',
  rule: '每天完成任意一題，就能累計連續天數。次日早上 6 點前完成都算。',
};

export const closed: typeof en.closed = {
  missingTitle: '沒有這道題',
  badGame: '每日一題只有連連看和拼圖，這個網址兩樣都不是。',
  badDate: '網址裡的日期無效。日期應寫成 2026-03-14 這樣。',
  futureTitle: '還沒到時候',
  future: (day) => `${day}的題目要到當天才開放。`,
  onward: '做今天的題',
};

export const records: typeof en.records = {
  streak: '連續天數',
  longest: '最長連續',
  solved: '已完成',
  times: (game) => `${game}最近用時`,
  latest: '最近成績',
};
