import type * as en from '../en/scores.ts';

export const page: typeof en.page = {
  modes: '玩法',
  empty: '还没有成绩。玩完一局，就会记在这里。',
  play: '去玩一局',
  nameless: '玩家',
  older: '查看更早的',
  wins: (count) => `赢了 ${count} 次`,
};

export const chart: typeof en.chart = {
  scores: '最近的分数',
  times: '最近的用时',
  best: (value) => `最佳 ${value}`,
  latest: (value) => `最近 ${value}`,
};

export const help: typeof en.help = {
  none: '未用道具',
  hints: (count) => `提示 ${count} 次`,
  shuffles: (count) => `重列 ${count} 次`,
  undos: (count) => `撤销 ${count} 次`,
};
