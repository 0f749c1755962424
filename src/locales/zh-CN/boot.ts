import type * as en from '../en/boot.ts';

export * from './lessons.ts';

export const common: typeof en.common = {
  name: '连连看',
  back: '返回',
  home: '首页',
  close: '关闭',
  cancel: '取消',
  scores: '积分榜',
  settings: '设置',
  help: '帮助',
  about: '关于',
  install: '安装',
  loading: '正在加载…',
  fewer: (what) => `减少${what}`,
  more: (what) => `增加${what}`,
};

export const home: typeof en.home = {
  saving: '正在下载，之后没网也能玩',
  notSaved: '还没下载完，没网时可能玩不了',
  play: '开始游戏',
  firstGame: '把相同的牌连起来',
  continue: '继续',
  modes: '玩法',
  today: '今日',
  puzzles: { link: '连连看', slide: '拼图' },
  states: { open: '还没玩', begun: '进行中', solved: '已完成' },
  calendar: '日历',
  streak: (days) => `已连续 ${days} 天`,
};

export const modes: typeof en.modes = {
  classic: { name: '经典', caption: '和时间赛跑' },
  animals: { name: '动物', caption: '不限时，慢慢玩' },
  arcade: { name: '街机', caption: '牌会跑，共 13 关' },
  journey: { name: '闯关', caption: '共 120 关' },
  daily: { name: '每日一题', caption: '每天都有新题' },
  slide: { name: '拼图', caption: '滑一滑，拼回原图' },
  free: { name: '自由模式', caption: '规则自己定' },
  duel: { name: '双人对战', caption: '两人同屏比拼' },
  challenge: { name: '挑战', caption: '打开好友的挑战' },
};

export const levels: typeof en.levels = { easy: '初级', medium: '中级', hard: '高级' };

export const stopKinds: typeof en.stopKinds = { rescue: '救小鸡', memory: '翻翻乐', rush: '抢时间' };

export const game: typeof en.game = {
  level: '级别',
  levelNumber: (number) => `第 ${number} 关`,
  stage: (number) => `关卡 ${number}`,
  score: '分数',
  time: '用时',
  timeLeft: '剩余时间',
  pairsLeft: (count) => `还剩 ${count} 对`,
  piecesLeft: (count) => `还有 ${count} 块未归位`,
  hint: '提示',
  shuffle: '重列',
  undo: '撤销',
  redo: '重做',
  pause: '暂停',
  left: (count) => `${count} 次可用`,
  paused: '已暂停',
  resume: '继续',
  giveUp: '放弃',
  exit: '退出',
  playAgain: '再玩一次',
  newRecord: '新纪录！',
  leaderboard: '积分榜',
  stageRecord: '过关记录',
  yourName: '你的名字',
  saveName: '保存',
  nameSaved: '已保存',
  hints: '提示',
  shuffles: '重列',
  undos: '撤销',
  startOver: {
    title: '开始新游戏？',
    detail: '正在进行的游戏会就此结束。',
    confirm: '重新开始',
  },
};

export const sound: typeof en.sound = {
  title: '声音',
  music: '音乐',
  effects: '音效',
  musicVolume: '音乐音量',
  effectsVolume: '音效音量',
};

export const notices: typeof en.notices = {
  offline: '没网也能玩了。',
  update: '新版本已就绪。',
  updateNow: '更新',
  overtaken: '这局在另一个窗口里有了新进度，已从那里接着玩。',
};

export const trouble: typeof en.trouble = {
  cause: {
    refused: '浏览器不允许存储。',
    full: '存储空间已满。',
    newer: '数据来自更新的版本，请先更新。',
  },
  unsaved: {
    game: '这局游戏无法保存。',
    result: '这次成绩无法保存。',
    settings: '设置无法保存。',
    media: '图片和音乐无法保存。',
    everything: '游戏、成绩和设置都无法保存。',
  },
  damaged: '有一条记录已损坏，已另行存放。其余数据完好。',
};

export const problem: typeof en.problem = {
  title: '出了点问题',
  crashed: '这个页面无法显示。你的游戏和成绩都还在。',
  missing: '这个页面没能下载，请检查网络，或先登录 Wi-Fi。你的游戏和成绩都还在。',
  unreachable: '还是连不上网。',
  unknownRoute: '这个地址没有对应的页面。',
  retry: '重试',
};

export const link: typeof en.link = {
  board: {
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
  },
  says: {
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
  },
  declined: {
    'no-hints': '提示已用完。',
    'no-shuffles': '重列已用完。',
    'no-answer': '没能算出来，不扣次数，请再试一次。',
    'cannot-shuffle': '没能重列出可以消完的牌面。',
    'cannot-rewind': '没找到还能赢的局面。',
  },
  spoken: {
    selected: (face) => `已选中${face}。`,
    deselected: '已取消选择。',
    cleared: (face, left) => `消除了${face}，${left}。`,
    hint: (face, first, second) => `提示：${first}和${second}的${face}。`,
    undone: '已撤销一步。',
  },
  questions: {
    lastShuffle: {
      title: '用掉最后一次重列？',
      detail: '用完之后，一旦无牌可消，游戏就会结束。',
      confirm: '确定重列',
    },
    giveUp: { title: '放弃这一局？', detail: '游戏到此结束，不能再继续。', confirm: '确定放弃' },
    restart: '重玩这副牌',
  },
  outcomes: {
    won: '你赢了！',
    cleared: '全部消除！',
    time: '时间到',
    dead: '无牌可消，重列也用完了',
    'gave-up': '已放弃',
  },
  ending: {
    timeBonus: '时间奖励',
    best: '最佳',
    nextStage: '下一关',
    nextBoard: '下一局',
    overtime: '不限时玩完这局',
    unranked: '超时后接着玩的不计成绩，也不加分。',
    helped: '用了提示，这一局不计纪录。',
    stage: '关卡',
  },
};

export const faces: typeof en.faces = {
  'man-mage': '魔法师',
  'woman-fairy': '仙女',
  'man-genie': '灯神',
  ninja: '忍者',
  'santa-claus': '圣诞老人',
  princess: '公主',
  'woman-cook': '厨师',
  'clown-face': '小丑',
  alien: '外星人',
  'alien-monster': '太空怪兽',
  robot: '机器人',
  snowman: '雪人',
  'woman-astronaut': '宇航员',
  'man-firefighter': '消防员',
  'man-detective': '侦探',
  'woman-superhero': '超级英雄',
  'woman-police-officer': '警察',
  'man-farmer': '农夫',
  'woman-dancing': '舞者',
  'jack-o-lantern': '南瓜灯',
  troll: '巨魔',
  ghost: '幽灵',
  ogre: '妖怪',
  'man-vampire': '吸血鬼',
};
