import type * as en from '../en/players.ts';

export const players: typeof en.players = {
  list: {
    title: '誰來玩？',
    add: '新增玩家',
    edit: '編輯',
    playing: '正在玩',
    purpose: '每個人的遊戲、成績和設定都是分開的，圖片和音樂大家共用。',
    full: (most) => `最多 ${most} 位玩家。想再新增，請先移除一位。`,
  },
  editor: {
    name: '名字',
    face: '大頭貼',
    photo: '我的照片',
    choosePhoto: '用照片當大頭貼',
    save: '儲存',
    remove: '移除這位玩家',
  },
  removal: {
    title: (name) => `移除「${name}」？`,
    question: { detail: '這位玩家的遊戲、成績和設定會一起移除，圖片和音樂會留下。', confirm: '確定移除' },
    atOnce: '立即徹底刪除',
    forAWeek: '7 天內還可以找回。',
    forGood: '刪除後就找不回來了。',
  },
  removed: {
    title: '最近刪除',
    everything: (names) => `全部資料：${names}，以及圖片和音樂`,
    until: (date) => `保留到 ${date}`,
    undo: '找回',
    undone: '已找回。',
    finish: '徹底刪除',
    question: { title: '徹底刪除？', detail: '刪除後就找不回來了。', confirm: '確定刪除' },
  },
  problems: {
    'no-name': '請先寫個名字。',
    'name-taken': '已經有人叫這個名字了。',
    'too-many': '這樣會超過 8 位玩家，請先移除一位。',
    gone: '已經不在這裡了：可能過了 7 天，也可能在另一個視窗裡處理過了。',
    'last-player': '只剩這一位玩家了，不能移除。',
  },
};

export const presets: typeof en.presets = {
  label: '快速設定',
  names: { standard: '標準', comfort: '長輩', child: '兒童' },
  meanings: {
    standard: '預設玩法。眼睛花、手不穩可以選「長輩」，還不識字可以選「兒童」。',
    comfort: '大字、大號牌、高對比度。不限時間，手抖多點一下也沒關係。',
    child: '大圖片、小棋盤，不計時，也不會輸。設定只有大人能進。',
    own: '這是你用下面的開關自己搭配的。',
  },
};

export const switches: typeof en.switches = {
  groups: { comfort: '看得清，玩得穩', child: '給孩子' },
  names: {
    bigTiles: '大號牌',
    noCountdown: '不限時間',
    lightTwins: '點亮相同的牌',
    steadyTouch: '防手抖',
    lastingMessages: '訊息不自動消失',
    pictureHome: '圖片首頁',
    growingBoards: '棋盤慢慢變大',
    swapPieces: '交換拼圖',
    hideClock: '隱藏計時',
    noLosing: '不會輸',
    nudge: '卡住時幫一把',
    speakNames: '唸出名字',
    adultGate: '家長鎖',
  },
  notes: {
    bigTiles: '新開的一局牌更大、更少，成績另外記。闖關和每日一題不變。',
    noCountdown: '想玩多久都行，這樣的成績不參加排名。',
    lightTwins: '選取一張牌，和它一樣的都會亮起來。',
    steadyTouch: '在同一張牌或按鈕上很快又碰一下，不算數。',
    lastingMessages: '等你關掉或接著玩，訊息才會消失。',
    pictureHome: '首頁只放幾張大圖，不用認字。',
    growingBoards: '「動物」從 4 張牌玩起，越贏棋盤越大。',
    swapPieces: '拼圖裡任意兩塊都能對調，從 2×2 玩起。',
    hideClock: '倒數計時仍然會顯示。',
    noLosing: '沒得消了就自動重列，次數用完也一樣。',
    nudge: '停久了，會有小手指路，算一次提示。',
    speakNames: '每消一對，就用本機的語音唸出圖案的名字。',
    adultGate: '進設定、分享或換玩家前，要先答一道算術題。',
  },
  countdownOff: '設定裡開著「不限時間」，所以不會倒數計時。',
  noVoice: '這台裝置沒有這種語言的離線語音，一般可以在系統設定裡新增。',
};

export const gate: typeof en.gate = {
  title: '請家長幫忙',
  why: '答對這道題就能繼續。',
  question: (a, b) => `${a} 乘 ${b} 等於幾？`,
  wrong: '不對哦，換一道再試試。',
  open: '繼續',
};

export const little: typeof en.little = {
  sets: { animals: '小動物', food: '好吃的', bay: '去海邊' },
  wellDone: '真棒！',
  next: '下一局',
  records: { won: '已完成', size: '最近的大小' },
  swap: {
    name: '拼圖',
    left: '還差幾塊',
    another: '換一張',
    how: '點兩塊就能對調。',
    label: (rows, columns) => `${rows} 列 ${columns} 欄的拼圖`,
    keys: '方向鍵移動，Enter 或空白鍵選取一塊，選取的兩塊會對調。',
    hint: (first, second) => `提示：把${first}和${second}對調。`,
    swapped: (left) => `已對調，${left}。`,
  },
};
