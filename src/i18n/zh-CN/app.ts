import type * as en from '../en/app.ts';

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
  play: '开始游戏',
  firstGame: '把相同的牌连起来',
  continue: '继续',
  modes: '玩法',
  streak: (days) => `已连续 ${days} 天`,
};

export const modes: typeof en.modes = {
  classic: { name: '经典', caption: '和时间赛跑' },
  animals: { name: '动物', caption: '不限时，慢慢玩' },
  arcade: { name: '街机', caption: '13 关，牌会移动' },
  journey: { name: '闯关', caption: '共 120 关' },
  daily: { name: '每日一题', caption: '每天都有新题' },
  slide: { name: '拼图', caption: '用自己的照片' },
  free: { name: '自由模式', caption: '规则自己定' },
  duel: { name: '双人对战', caption: '两人同屏比拼' },
  challenge: { name: '挑战', caption: '打开好友的挑战' },
};

export const levels: typeof en.levels = { easy: '初级', medium: '中级', hard: '高级' };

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
  left: (count) => (count === 0 ? '已用完' : `还剩 ${count} 次`),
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
  offline: '已可离线游玩。',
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
  unknownRoute: '这个地址没有对应的页面。',
  retry: '重试',
};
