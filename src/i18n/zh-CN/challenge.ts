import type * as en from '../en/challenge.ts';

export const offer: typeof en.offer = {
  send: '挑战好友',
  back: '回敬挑战',
  link: (time) => `这局连连看我用了 ${time}，你能更快吗？`,
  slide: (time) => `这幅拼图我用了 ${time}，你能更快吗？`,
};

export const players: typeof en.players = { you: '你', friend: '好友' };

export const greeting: typeof en.greeting = {
  title: (name) => `${name || '好友'}向你发起挑战`,
  link: (size, pairs) => `连连看 · ${size} · ${pairs} 对`,
  slide: (size) => `拼图 · ${size}`,
  toBeat: '对方用时',
  moves: '步数',
  yourBest: '你的最佳',
  rules: '你们玩的是同一局，从你点第一下开始计时。',
  resultOnly: '对方这局太长，链接装不下，所以没有回放，对方的进度按匀速显示。',
  start: '开始',
};

export const race: typeof en.race = {
  link: (done, all) => `共 ${all} 对，已消除 ${done} 对`,
  slide: (done, all) => `共 ${all} 块，已归位 ${done} 块`,
  toBeat: (time) => `目标 ${time}`,
};

export const verdict: typeof en.verdict = {
  won: (margin) => `你赢了，快了 ${margin}！`,
  lost: (name, margin) => `${name || '好友'}赢了，快了 ${margin}。`,
  unfinished: (name) => `这次是${name || '好友'}赢了。`,
  drawn: '不分胜负！',
  seconds: (count) => `${count} 秒`,
};

export const replay: typeof en.replay = {
  watch: '观看回放',
  title: (name) => `${name || '好友'}的回放`,
  play: '播放',
  again: '重播',
  speed: '倍速',
  position: '回放进度',
  step: (step, all) => `第 ${step} 步，共 ${all} 步`,
  shuffled: '重列',
};

export const paste: typeof en.paste = {
  title: '打开挑战',
  how: '收到好友的挑战了？复制链接或整条消息，粘贴到这里。',
  field: '链接或消息',
  paste: '粘贴',
  open: '打开',
  send: '想发起挑战：完成任意一局不限时的游戏，再点“挑战好友”。',
  noLink: '这段文字里没有挑战链接。挑战链接里带有“#/challenge?d=”。',
  refused: '浏览器不允许读取剪贴板，请直接粘贴到框里。',
};

export const flaws: typeof en.flaws = {
  title: '打不开这个挑战',
  'cut-off': '链接不完整。请复制整条链接，或请好友重发。',
  corrupted: '链接已损坏，有些字符被改动了。请好友重发一次。',
  oversized: '链接太长：挑战链接最多 16,000 个字符。',
  newer: '这个链接来自更新的版本。请先更新应用，再打开它。',
  illegal: '链接无效：里面的棋盘、步骤和成绩不符合规则。',
  safe: '你的存档不受影响。',
  onward: '粘贴链接',
};
