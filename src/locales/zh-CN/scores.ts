import type * as en from '../en/scores.ts';

export const scores: typeof en.scores = {
  page: {
    modes: '玩法',
    empty: '还没有成绩。玩完一局，就会记在这里。',
    play: '去玩一局',
    nameless: '玩家',
    unnamed: (score) => `上一局得了 ${score} 分`,
    older: '查看更早的',
    unranked: '不参加排名的成绩',
    family: '全家排名',
    wins: (count) => `赢了 ${count} 次`,
  },
  chart: {
    scores: '最近的分数',
    times: '最近的用时',
    best: (value) => `最佳 ${value}`,
    latest: (value) => `最近 ${value}`,
    helped: (value) => `${value}（用了提示）`,
    withHints: '用了提示',
  },
  help: {
    none: '没用道具',
    hints: (count) => `提示 ${count} 次`,
    shuffles: (count) => `重列 ${count} 次`,
    undos: (count) => `撤销 ${count} 次`,
  },
};
