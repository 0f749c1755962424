import type * as en from '../en/link.ts';

export const board: typeof en.board = {
  label: '牌面',
  keys: '方向键移动，回车或空格选牌，N 键在相同的牌之间切换。',
  empty: '空格',
  stone: '石头',
  iced: '已冰冻',
  hinted: '提示的牌',
  crossed: '导致无解',
  place: (row, column) => `第 ${row} 行第 ${column} 列`,
  pairs: '剩余',
  zoomIn: '放大',
  zoomOut: '缩小',
};

export const bonuses: typeof en.bonuses = {
  time: { mark: '加时', won: '时间增加了！' },
  hint: { mark: '加提示', won: '多了一次提示！' },
  shuffle: { mark: '加重列', won: '多了一次重列！' },
};

export const says: typeof en.says = {
  coachFirst: '点一下小手指着的那张牌。',
  coachSecond: '再点和它一样的那张。',
  coachDone: '真棒！连线最多只能拐两个弯。',
  combo: (combo) => `连击 ×${combo}`,
  turns: (turns) => `这条线要拐 ${turns} 个弯，最多只能拐两个。`,
  walled: '这张牌被围住了。',
  apart: '这两张牌之间还没有通路。',
  frozen: '这张牌冻住了，先消掉它旁边的牌。',
  unproven: '这一对可以消，但未能证实之后一定能赢。',
  dead: '没有可消的牌了，请重列或撤销。',
  deadNoUndo: '没有可消的牌了，请重列。',
  deadForced: '没有可消的牌了，正在重列…',
  lost: '这一局已经无法消完。',
  lostNoUndo: '这一局已经无法消完，试试重列。',
  rewind: '回退',
  rewound: '又能赢了。刚才就输在打叉的那一对。',
  shuffled: '已重列。',
  shuffledForced: '刚才无牌可消，自动用了一次重列。',
  thawed: '已重列，并融化了一些冰。',
  moved: '已重列，并挪动了一些牌。',
  lowTime: '时间快到了！',
  overtime: '现在不限时，也不计排名。',
};

export const declined: typeof en.declined = {
  'no-hints': '提示已用完。',
  'no-shuffles': '重列已用完。',
  'cannot-hint': '没能算出提示，请再试一次。',
  'cannot-shuffle': '没能重列出可以消完的牌面。',
  'cannot-rewind': '之前没有确定能赢的局面，试试重列。',
};

export const spoken: typeof en.spoken = {
  selected: (face) => `已选中${face}。`,
  deselected: '已取消选择。',
  cleared: (face, left) => `消除了${face}，${left}。`,
  hint: (face, first, second) => `提示：${first}和${second}的${face}。`,
  undone: '已撤销一步。',
};

export const drifts: typeof en.drifts = {
  none: '牌不移动',
  down: '牌向下落',
  up: '牌向上浮',
  left: '牌向左靠',
  right: '牌向右靠',
  'split-x': '牌向左右分开',
  'split-y': '牌向上下分开',
  'join-x': '左右向中间靠拢',
  'join-y': '上下向中间靠拢',
  'shear-x': '上半向左，下半向右',
  'shear-y': '左半向下，右半向上',
  'shear-x-turned': '左半向上，右半向下',
  'shear-y-turned': '上半向右，下半向左',
  outward: '牌向四角散开',
  inward: '牌向中心聚拢',
};

export const asks: typeof en.asks = {
  lastShuffle: {
    title: '用掉最后一次重列？',
    detail: '用完之后，一旦无牌可消，游戏就会结束。',
    confirm: '确定重列',
  },
  giveUp: { title: '放弃这一局？', detail: '游戏到此结束，不能再继续。', confirm: '确定放弃' },
  restart: '重玩这副牌',
};

export const outcomes: typeof en.outcomes = {
  won: '你赢了！',
  cleared: '全部消除！',
  time: '时间到',
  dead: '无牌可消，重列也用完了',
  'gave-up': '已放弃',
};

export const ending: typeof en.ending = {
  timeBonus: '时间奖励',
  best: '最佳',
  nextStage: '下一关',
  nextBoard: '下一局',
  overtime: '不限时玩完这局',
  unranked: '超时后完成，这一局不计排名。',
  helped: '用了提示，这一局不计纪录。',
  stage: '关卡',
};

export const animals: typeof en.animals = { size: '牌面', '12x7': '12×7', '8x6': '8×6 大牌' };

export const aids: typeof en.aids = {
  lightTwins: '点亮与所选相同的牌',
  warnWhenLost: '牌面无解时立即提醒',
};
