import type * as en from '../en/link.ts';

export const board: typeof en.board = {
  label: '牌面',
  keys: '方向鍵移動，Enter 或空白鍵選牌，N 鍵在相同的牌之間切換。',
  empty: '空格',
  stone: '石頭',
  iced: '已冰凍',
  hinted: '提示的牌',
  crossed: '導致無解',
  place: (row, column) => `第 ${row} 列第 ${column} 欄`,
  pairs: '剩餘',
  zoomIn: '放大',
  zoomOut: '縮小',
};

export const bonuses: typeof en.bonuses = {
  time: { mark: '加時', won: '時間增加了！' },
  hint: { mark: '加提示', won: '多了一次提示！' },
  shuffle: { mark: '加重列', won: '多了一次重列！' },
};

export const says: typeof en.says = {
  coachFirst: '點一下小手指著的那張牌。',
  coachSecond: '再點和它一樣的那張。',
  coachDone: '真棒！連線最多只能轉兩個彎。',
  combo: (combo) => `連擊 ×${combo}`,
  turns: (turns) => `這條線要轉 ${turns} 個彎，最多只能轉兩個。`,
  walled: '這張牌被圍住了。',
  apart: '這兩張牌之間還沒有通路。',
  frozen: '這張牌凍住了，先消掉它旁邊的牌。',
  unproven: '這一對可以消，但未能證實之後一定能贏。',
  dead: '沒有可消的牌了，請重列或復原。',
  deadNoUndo: '沒有可消的牌了，請重列。',
  deadForced: '沒有可消的牌了，正在重列…',
  lost: '這一局已經無法消完。',
  lostNoUndo: '這一局已經無法消完，試試重列。',
  rewind: '回退',
  rewound: '又能贏了。剛才就輸在打叉的那一對。',
  shuffled: '已重列。',
  shuffledForced: '剛才無牌可消，自動用了一次重列。',
  thawed: '已重列，並融化了一些冰。',
  moved: '已重列，並挪動了一些牌。',
  lowTime: '時間快到了！',
  overtime: '現在不限時，也不計排名。',
};

export const declined: typeof en.declined = {
  'no-hints': '提示已用完。',
  'no-shuffles': '重列已用完。',
  'cannot-hint': '沒能算出提示，請再試一次。',
  'cannot-shuffle': '沒能重列出可以消完的牌面。',
  'cannot-rewind': '之前沒有確定能贏的局面，試試重列。',
};

export const spoken: typeof en.spoken = {
  selected: (face) => `已選中${face}。`,
  deselected: '已取消選擇。',
  cleared: (face, left) => `消除了${face}，${left}。`,
  hint: (face, first, second) => `提示：${first}和${second}的${face}。`,
  undone: '已復原一步。',
};

export const drifts: typeof en.drifts = {
  none: '牌不移動',
  down: '牌向下落',
  up: '牌向上浮',
  left: '牌向左靠',
  right: '牌向右靠',
  'split-x': '牌向左右分開',
  'split-y': '牌向上下分開',
  'join-x': '左右向中間靠攏',
  'join-y': '上下向中間靠攏',
  'shear-x': '上半向左，下半向右',
  'shear-y': '左半向下，右半向上',
  'shear-x-turned': '左半向上，右半向下',
  'shear-y-turned': '上半向右，下半向左',
  outward: '牌向四角散開',
  inward: '牌向中心聚攏',
};

export const asks: typeof en.asks = {
  lastShuffle: {
    title: '用掉最後一次重列？',
    detail: '用完之後，一旦無牌可消，遊戲就會結束。',
    confirm: '確定重列',
  },
  giveUp: { title: '放棄這一局？', detail: '遊戲到此結束，不能再繼續。', confirm: '確定放棄' },
  restart: '重玩這副牌',
};

export const outcomes: typeof en.outcomes = {
  won: '你贏了！',
  cleared: '全部消除！',
  time: '時間到',
  dead: '無牌可消，重列也用完了',
  'gave-up': '已放棄',
};

export const ending: typeof en.ending = {
  timeBonus: '時間獎勵',
  best: '最佳',
  nextStage: '下一關',
  nextBoard: '下一局',
  overtime: '不限時玩完這局',
  unranked: '超時後完成，這一局不計排名。',
  helped: '用了提示，這一局不計紀錄。',
  stage: '關卡',
};

export const animals: typeof en.animals = { size: '牌面', '12x7': '12×7', '8x6': '8×6 大牌' };

export const aids: typeof en.aids = {
  lightTwins: '點亮與所選相同的牌',
  warnWhenLost: '牌面無解時立即提醒',
};
