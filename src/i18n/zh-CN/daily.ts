import type * as en from '../en/daily.ts';

export const games: typeof en.games = { link: '连连看', slide: '拼图' };
export const titles: typeof en.titles = { link: '每日连连看', slide: '每日拼图' };
export const moves: typeof en.moves = (count) => `${count} 步`;

export const standings: typeof en.standings = {
  solved: '已完成',
  late: '已补做',
  begun: '进行中',
  open: '未完成',
  future: '未开放',
};

export const play: typeof en.play = {
  intro: '人人都是同一道题。道具随便用，但会记下次数。',
  solvedIn: (time) => `这道题你用 ${time} 完成过，还能更快吗？`,
  solvedWithHints: '这道题你已完成，试试不用提示吧。',
  late: '补做往日的题目，不计入连续天数。',
  nextSlide: '下一题：每日拼图',
};

export const calendar: typeof en.calendar = {
  open: '日历',
  today: '今天',
  playToday: '做今天的题',
  game: '游戏',
  back: '上个月',
  forward: '下个月',
  rule: '每天完成任意一题，就能累计连续天数。次日早上 6 点前完成都算。',
};

export const closed: typeof en.closed = {
  missingTitle: '没有这道题',
  badGame: '每日一题只有连连看和拼图，这个地址两样都不是。',
  badDate: '地址里的日期无效。日期应写成 2026-03-14 这样。',
  futureTitle: '还没到时候',
  future: (day) => `${day}的题目要到当天才开放。`,
  onward: '做今天的题',
};

export const records: typeof en.records = {
  streak: '连续天数',
  longest: '最长连续',
  solved: '已完成',
  times: (game) => `${game}最近用时`,
  latest: '最近成绩',
};
