import type * as en from '../en/free.ts';

export const setup: typeof en.setup = {
  size: '大小',
  columns: '列数',
  rows: '行数',
  faces: '图案种数',
  faceCount: (count) => `${count} 种图案`,
  shape: '形状',
  stones: '石头',
  drift: '每消一对之后',
  countdown: '倒计时',
  noCountdown: '不限时',
  start: '开始',
  beat: (time) => `开始 · 最佳 ${time}`,
  bestTimes: '最佳用时',
  another: '自己设一局',
};

export const shapes: typeof en.shapes = {
  full: '方形',
  diamond: '菱形',
  heart: '心形',
  ring: '圆环',
  cross: '十字',
  pyramid: '金字塔',
  hourglass: '沙漏',
  islands: '群岛',
};

export const stones: typeof en.stones = { none: '没有', few: '少量', many: '很多' };

export const badLink: typeof en.badLink = {
  title: '打不开这副牌',
  empty: '链接里的牌面是空的。',
  character: (row, character) =>
    `第 ${row} 行有无法识别的字符“${character}”。牌面只能由字母、“.”、“-”和“*”组成。`,
  ice: (row) => `第 ${row} 行的冰块记号“*”前面没有字母。`,
  ragged: (row, length, expected) =>
    `各行长短不一：第 ${row} 行有 ${length} 格，第 1 行却有 ${expected} 格。`,
  size: (columns, rows) => `牌面太大（${columns}×${rows}）。每边最多 30 格，总共最多 480 格。`,
  odd: (face) => `“${face}”的张数是单数，总有一张配不成对。`,
  'no-tiles': '牌面上一张牌也没有。',
  drift: '链接里的移动方式无法识别。',
};
