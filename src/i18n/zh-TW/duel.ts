import type * as en from '../en/duel.ts';

export const players: typeof en.players = { fox: '狐狸', panda: '熊貓' };

export const keys: typeof en.keys = {
  fox: 'W A S D 移動，F 選牌',
  panda: 'I J K L 移動，H 選牌',
};

export const setup: typeof en.setup = {
  rules: '兩人同時玩同一副牌，先消完的贏下一局，三局兩勝。',
  size: '牌面大小',
  seating: '座位',
  facing: '面對面',
  beside: '肩並肩',
  keyboard: '用鍵盤玩',
  start: '開始',
};

export const race: typeof en.race = {
  round: (number) => `第 ${number} 局`,
  board: (player) => `${player}的牌`,
  won: (rounds) => `已贏 ${rounds} 局`,
  ready: '準備好了',
  bothReady: '兩人都準備好就開始。',
  waiting: (player) => `等待${player}…`,
  go: '開始！',
  youWinRound: '這局你贏了！',
  youWinMatch: '你贏得了比賽！',
  takesRound: (player) => `${player}贏了這一局`,
  takesMatch: (player) => `${player}贏得了比賽`,
  next: '下一局',
  newMatch: '重新比賽',
};

export const records: typeof en.records = {
  won: '獲勝場數',
  fastest: '每場最快的一局',
  latest: '最近的比賽',
  fastestRound: (time) => `最快一局 ${time}`,
};
