import type * as en from '../en/boot.ts';

export * from './lessons.ts';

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
  saving: '正在下載，之後沒網路也能玩',
  notSaved: '還沒下載完，沒網路時可能玩不了',
  play: '開始遊戲',
  firstGame: '把相同的牌連起來',
  continue: '繼續',
  modes: '玩法',
  today: '今日',
  puzzles: { link: '連連看', slide: '拼圖' },
  states: { open: '還沒玩', begun: '進行中', solved: '已完成' },
  calendar: '日曆',
  streak: (days) => `已連續 ${days} 天`,
};

export const modes: typeof en.modes = {
  classic: { name: '經典', caption: '和時間賽跑' },
  animals: { name: '動物', caption: '不限時，慢慢玩' },
  arcade: { name: '街機', caption: '牌會跑，共 13 關' },
  journey: { name: '闖關', caption: '共 120 關' },
  daily: { name: '每日一題', caption: '每天都有新題' },
  slide: { name: '拼圖', caption: '滑一滑，拼回原圖' },
  free: { name: '自由模式', caption: '規則自己定' },
  duel: { name: '雙人對戰', caption: '兩人一機比快' },
  challenge: { name: '挑戰', caption: '開啟好友的挑戰' },
};

export const levels: typeof en.levels = { easy: '初級', medium: '中級', hard: '高級' };

export const stopKinds: typeof en.stopKinds = { rescue: '救小雞', memory: '翻翻樂', rush: '搶時間' };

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
  left: (count) => `${count} 次可用`,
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
  offline: '沒網路也能玩了。',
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
  missing: '這個頁面沒能下載，請檢查網路，或先登入 Wi-Fi。你的遊戲和成績都還在。',
  unreachable: '還是連不上網路。',
  unknownRoute: '這個網址沒有對應的頁面。',
  retry: '重試',
};

export const link: typeof en.link = {
  board: {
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
  },
  says: {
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
  },
  declined: {
    'no-hints': '提示已用完。',
    'no-shuffles': '重列已用完。',
    'no-answer': '沒能算出來，不扣次數，請再試一次。',
    'cannot-shuffle': '沒能重列出可以消完的牌面。',
    'cannot-rewind': '沒找到還能贏的局面。',
  },
  spoken: {
    selected: (face) => `已選中${face}。`,
    deselected: '已取消選擇。',
    cleared: (face, left) => `消除了${face}，${left}。`,
    hint: (face, first, second) => `提示：${first}和${second}的${face}。`,
    undone: '已復原一步。',
  },
  questions: {
    lastShuffle: {
      title: '用掉最後一次重列？',
      detail: '用完之後，一旦無牌可消，遊戲就會結束。',
      confirm: '確定重列',
    },
    giveUp: { title: '放棄這一局？', detail: '遊戲到此結束，不能再繼續。', confirm: '確定放棄' },
    restart: '重玩這副牌',
  },
  outcomes: {
    won: '你贏了！',
    cleared: '全部消除！',
    time: '時間到',
    dead: '無牌可消，重列也用完了',
    'gave-up': '已放棄',
  },
  ending: {
    timeBonus: '時間獎勵',
    best: '最佳',
    nextStage: '下一關',
    nextBoard: '下一局',
    overtime: '不限時玩完這局',
    unranked: '逾時後接著玩的不計成績，也不加分。',
    helped: '用了提示，這一局不計紀錄。',
    stage: '關卡',
  },
};

export const faces: typeof en.faces = {
  'man-mage': '魔法師',
  'woman-fairy': '仙女',
  'man-genie': '燈神',
  ninja: '忍者',
  'santa-claus': '聖誕老人',
  princess: '公主',
  'woman-cook': '廚師',
  'clown-face': '小丑',
  alien: '外星人',
  'alien-monster': '太空怪獸',
  robot: '機器人',
  snowman: '雪人',
  'woman-astronaut': '太空人',
  'man-firefighter': '消防員',
  'man-detective': '偵探',
  'woman-superhero': '超級英雄',
  'woman-police-officer': '警察',
  'man-farmer': '農夫',
  'woman-dancing': '舞者',
  'jack-o-lantern': '南瓜燈',
  troll: '巨魔',
  ghost: '幽靈',
  ogre: '妖怪',
  'man-vampire': '吸血鬼',
};
