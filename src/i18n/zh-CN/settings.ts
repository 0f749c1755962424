import type * as en from '../en/settings.ts';

export const general: typeof en.general = {
  display: '语言与文字',
  language: '语言',
  automatic: '跟随系统',
  largeText: '大号文字',
  vibration: '振动',
};

export const link: typeof en.link = { title: '连连看', tiles: '牌面图案' };

export const tileSets: typeof en.tileSets = {
  auto: '随玩法',
  characters: '人物',
  animals: '动物',
  food: '美食',
  mahjong: '麻将',
  photos: '我的照片',
};

export const about: typeof en.about = {
  promise: '没有广告，不用账号，不做追踪。你的游戏、成绩和照片只保存在这台设备上。',
  licence: '自由软件，采用 MIT 许可证。',
  creditsTitle: '致谢',
  credits: [
    '牌面图案和图标来自 Google 的 Noto Emoji，采用 Apache 2.0 许可证。',
    '标志和麻将牌上的文字来自 Noto Serif SC，采用 SIL 开放字体许可证 1.1。',
    '音乐、音效和拼图场景均为本应用原创。',
  ],
  licences: '第三方许可证',
};
