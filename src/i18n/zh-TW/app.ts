import type * as en from '../en/app.ts';

export const common: typeof en.common = {
  name: '連連看',
  back: '返回',
  home: '首頁',
  close: '關閉',
  cancel: '取消',
  scores: '積分榜',
  settings: '設定',
  help: '說明',
  about: '關於',
  install: '安裝',
  loading: '正在載入…',
  fewer: (what) => `減少${what}`,
  more: (what) => `增加${what}`,
};

export const home: typeof en.home = {
  play: '開始遊戲',
  firstGame: '把相同的牌連起來',
  continue: '繼續',
  modes: '玩法',
  streak: (days) => `已連續 ${days} 天`,
};

export const modes: typeof en.modes = {
  classic: { name: '經典', caption: '和時間賽跑' },
  animals: { name: '動物', caption: '不限時，慢慢玩' },
  arcade: { name: '街機', caption: '13 關，牌會移動' },
  journey: { name: '闖關', caption: '共 120 關' },
  daily: { name: '每日一題', caption: '每天都有新題' },
  slide: { name: '拼圖', caption: '用自己的照片' },
  free: { name: '自由模式', caption: '規則自己定' },
  duel: { name: '雙人對戰', caption: '兩人同螢幕比拼' },
  challenge: { name: '挑戰', caption: '開啟好友的挑戰' },
};

export const levels: typeof en.levels = { easy: '初級', medium: '中級', hard: '高級' };

export const game: typeof en.game = {
  level: '級別',
  levelNumber: (number) => `第 ${number} 關`,
  stage: (number) => `關卡 ${number}`,
  score: '分數',
  time: '用時',
  timeLeft: '剩餘時間',
  pairsLeft: (count) => `還剩 ${count} 對`,
  piecesLeft: (count) => `還有 ${count} 塊未歸位`,
  hint: '提示',
  shuffle: '重列',
  undo: '復原',
  redo: '重做',
  pause: '暫停',
  left: (count) => (count === 0 ? '已用完' : `還剩 ${count} 次`),
  paused: '已暫停',
  resume: '繼續',
  giveUp: '放棄',
  exit: '退出',
  playAgain: '再玩一次',
  newRecord: '新紀錄！',
  leaderboard: '積分榜',
  stageRecord: '過關記錄',
  yourName: '你的名字',
  saveName: '儲存',
  nameSaved: '已儲存',
  hints: '提示',
  shuffles: '重列',
  undos: '復原',
  startOver: {
    title: '開始新遊戲？',
    detail: '正在進行的遊戲會就此結束。',
    confirm: '重新開始',
  },
};

export const sound: typeof en.sound = {
  title: '聲音',
  music: '音樂',
  effects: '音效',
  musicVolume: '音樂音量',
  effectsVolume: '音效音量',
};

export const notices: typeof en.notices = {
  offline: '已可離線遊玩。',
  update: '新版本已就緒。',
  updateNow: '更新',
  overtaken: '這局在另一個視窗裡有了新進度，已從那裡接著玩。',
};

export const trouble: typeof en.trouble = {
  cause: {
    refused: '瀏覽器不允許儲存。',
    full: '儲存空間已滿。',
    newer: '資料來自更新的版本，請先更新。',
  },
  unsaved: {
    game: '這局遊戲無法儲存。',
    result: '這次成績無法儲存。',
    settings: '設定無法儲存。',
    media: '圖片和音樂無法儲存。',
    everything: '遊戲、成績和設定都無法儲存。',
  },
  damaged: '有一筆記錄已損壞，已另行存放。其餘資料完好。',
};

export const problem: typeof en.problem = {
  title: '出了點問題',
  crashed: '這個頁面無法顯示。你的遊戲和成績都還在。',
  unknownRoute: '這個網址沒有對應的頁面。',
  retry: '重試',
};
