import type * as en from '../en/duel.ts';

export const players: typeof en.players = { fox: '狐狸', panda: '熊猫' };

export const keys: typeof en.keys = {
  fox: 'W A S D 移动，F 选牌',
  panda: 'I J K L 移动，H 选牌',
};

export const setup: typeof en.setup = {
  rules: '两人同时玩同一副牌，先消完的赢下一局，三局两胜。',
  size: '牌面大小',
  seating: '座位',
  facing: '面对面',
  beside: '肩并肩',
  keyboard: '用键盘玩',
  start: '开始',
};

export const race: typeof en.race = {
  round: (number) => `第 ${number} 局`,
  board: (player) => `${player}的牌`,
  won: (rounds) => `已赢 ${rounds} 局`,
  ready: '准备好了',
  bothReady: '两人都准备好就开始。',
  waiting: (player) => `等待${player}…`,
  go: '开始！',
  youWinRound: '这局你赢了！',
  youWinMatch: '你赢得了比赛！',
  takesRound: (player) => `${player}赢了这一局`,
  takesMatch: (player) => `${player}赢得了比赛`,
  next: '下一局',
  newMatch: '重新比赛',
};

export const records: typeof en.records = {
  won: '获胜场数',
  fastest: '每场最快的一局',
  latest: '最近的比赛',
  fastestRound: (time) => `最快一局 ${time}`,
};
