import type * as en from '../en/scores.ts';

export const page: typeof en.page = {
  modes: '玩法',
  empty: '還沒有成績。玩完一局，就會記在這裡。',
  play: '去玩一局',
  nameless: '玩家',
  older: '查看更早的',
  wins: (count) => `贏了 ${count} 次`,
};

export const chart: typeof en.chart = {
  scores: '最近的分數',
  times: '最近的用時',
  best: (value) => `最佳 ${value}`,
  latest: (value) => `最近 ${value}`,
};

export const help: typeof en.help = {
  none: '未用道具',
  hints: (count) => `提示 ${count} 次`,
  shuffles: (count) => `重列 ${count} 次`,
  undos: (count) => `復原 ${count} 次`,
};
