import type * as en from '../en/settings.ts';

export const general: typeof en.general = {
  display: '語言與文字',
  language: '語言',
  automatic: '跟隨系統',
  largeText: '放大文字',
  vibration: '震動',
};

export const link: typeof en.link = { title: '連連看', tiles: '牌面圖案' };

export const tileSets: typeof en.tileSets = {
  auto: '隨玩法',
  characters: '人物',
  animals: '動物',
  food: '美食',
  mahjong: '麻將',
  photos: '我的照片',
};

export const about: typeof en.about = {
  promise: '沒有廣告，不用帳號，不做追蹤。你的遊戲、成績和照片只儲存在這台裝置上。',
  licence: '自由軟體，採用 MIT 授權條款。',
  creditsTitle: '致謝',
  credits: [
    '牌面圖案和圖示來自 Google 的 Noto Emoji，採用 Apache 2.0 授權條款。',
    '標誌和麻將牌上的文字來自 Noto Serif SC，採用 SIL 開放字型授權條款 1.1。',
    '音樂、音效和拼圖場景均為本應用程式原創。',
  ],
  licences: '第三方授權條款',
};
