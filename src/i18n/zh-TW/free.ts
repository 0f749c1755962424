import type * as en from '../en/free.ts';

export const setup: typeof en.setup = {
  size: '大小',
  columns: '欄數',
  rows: '列數',
  faces: '圖案種數',
  faceCount: (count) => `${count} 種圖案`,
  shape: '形狀',
  stones: '石頭',
  drift: '每消一對之後',
  countdown: '倒數計時',
  noCountdown: '不限時',
  start: '開始',
  beat: (time) => `開始 · 最佳 ${time}`,
  bestTimes: '最佳用時',
  another: '自己設一局',
};

export const shapes: typeof en.shapes = {
  full: '方形',
  diamond: '菱形',
  heart: '心形',
  ring: '圓環',
  cross: '十字',
  pyramid: '金字塔',
  hourglass: '沙漏',
  islands: '群島',
};

export const stones: typeof en.stones = { none: '沒有', few: '少量', many: '很多' };

export const badLink: typeof en.badLink = {
  title: '打不開這副牌',
  empty: '連結裡的牌面是空的。',
  character: (row, character) =>
    `第 ${row} 列有無法辨識的字元「${character}」。牌面只能由字母、「.」、「-」和「*」組成。`,
  ice: (row) => `第 ${row} 列的冰塊記號「*」前面沒有字母。`,
  ragged: (row, length, expected) =>
    `各列長短不一：第 ${row} 列有 ${length} 格，第 1 列卻有 ${expected} 格。`,
  size: (columns, rows) => `牌面太大（${columns}×${rows}）。每邊最多 30 格，總共最多 480 格。`,
  odd: (face) => `「${face}」的張數是單數，總有一張配不成對。`,
  'no-tiles': '牌面上一張牌也沒有。',
  drift: '連結裡的移動方式無法辨識。',
};
