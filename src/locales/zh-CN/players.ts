import type * as en from '../en/players.ts';

export const players: typeof en.players = {
  list: {
    title: '谁来玩？',
    add: '添加玩家',
    edit: '编辑',
    playing: '正在玩',
    purpose: '每个人的游戏、成绩和设置都是分开的，图片和音乐大家共用。',
    full: (most) => `最多 ${most} 位玩家。想再添加，请先移除一位。`,
  },
  editor: {
    name: '名字',
    face: '头像',
    photo: '我的照片',
    choosePhoto: '用照片当头像',
    save: '保存',
    remove: '移除这位玩家',
  },
  removal: {
    title: (name) => `移除“${name}”？`,
    question: { detail: '这位玩家的游戏、成绩和设置会一起移除，图片和音乐会留下。', confirm: '确定移除' },
    atOnce: '立即彻底删除',
    forAWeek: '7 天内还可以找回。',
    forGood: '删除后就找不回来了。',
  },
  removed: {
    title: '最近删除',
    everything: (names) => `全部数据：${names}，以及图片和音乐`,
    until: (date) => `保留到 ${date}`,
    undo: '找回',
    undone: '已找回。',
    finish: '彻底删除',
    question: { title: '彻底删除？', detail: '删除后就找不回来了。', confirm: '确定删除' },
  },
  problems: {
    'no-name': '请先写个名字。',
    'name-taken': '已经有人叫这个名字了。',
    'too-many': '这样会超过 8 位玩家，请先移除一位。',
    gone: '已经不在这里了：可能过了 7 天，也可能在另一个窗口里处理过了。',
    'last-player': '只剩这一位玩家了，不能移除。',
  },
};

export const presets: typeof en.presets = {
  label: '一键设置',
  names: { standard: '标准', comfort: '长辈', child: '儿童' },
  meanings: {
    standard: '默认玩法。眼睛花、手不稳可以选“长辈”，还不识字可以选“儿童”。',
    comfort: '大字、大号牌、高对比度。不限时间，手抖多点一下也没关系。',
    child: '大图片、小棋盘，不计时，也不会输。设置只有大人能进。',
    own: '这是你用下面的开关自己搭配的。',
  },
};

export const switches: typeof en.switches = {
  groups: { comfort: '看得清，玩得稳', child: '给孩子' },
  names: {
    bigTiles: '大号牌',
    noCountdown: '不限时间',
    lightTwins: '点亮相同的牌',
    steadyTouch: '防手抖',
    lastingMessages: '消息不自动消失',
    pictureHome: '图片首页',
    growingBoards: '棋盘慢慢变大',
    swapPieces: '交换拼图',
    hideClock: '隐藏计时',
    noLosing: '不会输',
    nudge: '卡住时帮一把',
    speakNames: '念出名字',
    adultGate: '家长锁',
  },
  notes: {
    bigTiles: '新开的一局牌更大、更少，成绩另外记。闯关和每日一题不变。',
    noCountdown: '想玩多久都行，这样的成绩不参加排名。',
    lightTwins: '选中一张牌，和它一样的都会亮起来。',
    steadyTouch: '在同一张牌或按钮上很快又碰一下，不算数。',
    lastingMessages: '等你关掉或接着玩，消息才会消失。',
    pictureHome: '首页只放几张大图，不用认字。',
    growingBoards: '“动物”从 4 张牌玩起，越赢棋盘越大。',
    swapPieces: '拼图里任意两块都能对调，从 2×2 玩起。',
    hideClock: '倒计时仍然会显示。',
    noLosing: '没得消了就自动重列，次数用完也一样。',
    nudge: '停久了，会有小手指路，算一次提示。',
    speakNames: '每消一对，就用本机的语音念出图案的名字。',
    adultGate: '进设置、分享或换玩家前，要先答一道算术题。',
  },
  countdownOff: '设置里开着“不限时间”，所以不会倒计时。',
  noVoice: '这台设备没有这种语言的离线语音，一般可以在系统设置里添加。',
};

export const gate: typeof en.gate = {
  title: '请家长帮忙',
  why: '答对这道题就能继续。',
  question: (a, b) => `${a} 乘 ${b} 等于几？`,
  wrong: '不对哦，换一道再试试。',
  open: '继续',
};

export const little: typeof en.little = {
  sets: { animals: '小动物', food: '好吃的', bay: '去海边' },
  wellDone: '真棒！',
  next: '下一局',
  records: { won: '已完成', size: '最近的大小' },
  swap: {
    name: '拼图',
    left: '还差几块',
    another: '换一张',
    how: '点两块就能对调。',
    label: (rows, columns) => `${rows} 行 ${columns} 列的拼图`,
    keys: '方向键移动，回车或空格选中一块，选中的两块会对调。',
    hint: (first, second) => `提示：把${first}和${second}对调。`,
    swapped: (left) => `已对调，${left}。`,
  },
};
