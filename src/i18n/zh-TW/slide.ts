import { type BoardProblem, GAP, MAX_SIDE, MIN_SIDE } from '../../engine/slide/rules.ts';
import type * as en from '../en/slide.ts';

export const board: typeof en.board = {
  label: (rows, columns) => `${rows} 列 ${columns} 欄的拼圖`,
  keys: '按方向鍵把圖塊移入空格。按住 Shift 再按方向鍵可逐格查看，按 Enter 或空白鍵移動那一塊。',
  piece: (piece) => `第 ${piece} 塊`,
  gap: '空格',
  home: '已歸位',
  hinted: '提示的圖塊',
};

export const directions: typeof en.directions = { left: '向左', right: '向右', up: '向上', down: '向下' };

export const tools: typeof en.tools = {
  picture: '換圖',
  newGame: '新局',
  original: '原圖顯示',
  showOriginal: '原圖顯示',
  showMe: '示範',
  stop: '停止',
};

export const original: typeof en.original = { label: '完整的原圖', hide: '收起原圖' };

export const options: typeof en.options = { numbers: '圖塊上顯示數字', reversed: '方向鍵反向' };

export const says: typeof en.says = {
  refuse: '只有和空格同列或同欄的圖塊才能移動。',
  'no-solution': '沒能算出解法，請再試一次。',
  alike: '有些圖塊很像，已自動標上數字。',
  showing: '點一下拼圖，就能接著自己玩。',
  marked: (direction) => `把標出的圖塊${direction}移。`,
  hint: (piece, direction) => `提示：把第 ${piece} 塊${direction}移。`,
  moved: (pieces, direction) => `第 ${pieces.join('、')} 塊${direction}移動。`,
  gapAt: (row, column) => `空格在第 ${row} 列第 ${column} 欄。`,
};

export const scrambles: typeof en.scrambles = { full: '完全打亂', gentle: '輕度打亂', given: '來自連結' };

export const setup: typeof en.setup = {
  title: '新的拼圖',
  size: '大小',
  rows: '列數',
  columns: '欄數',
  scramble: '打亂方式',
  gentle: '輕度打亂只需幾步就能拼好，紀錄單獨計算。',
  start: '開始',
};

export const giveUp: typeof en.giveUp = {
  title: '放棄這局拼圖？',
  detail: '已走的步數不再保留，從頭開始。',
  confirm: '確定放棄',
};

export const ending: typeof en.ending = {
  title: '拼好了！',
  shortest: '最少步數',
  tooEasy: '這對你來說好像太簡單了，試試更難的吧！',
  noneHarder: '這對你來說好像太簡單了，可已經沒有更大的啦！',
  harder: (size) => `挑戰 ${size}`,
  again: '再玩一次',
  helped: '這局用了提示，不計入紀錄。',
};

export const records: typeof en.records = {
  moves: '步數',
  best: '最佳',
  average: (games) => (games === 1 ? '最近一局' : `最近 ${games} 局平均`),
  moveCount: (moves) => `${moves} 步`,
  recent: '最近的成績',
  helped: '用了提示',
};

export const help: typeof en.help = {
  rule: '移動圖塊，把圖片拼完整。點選或拖曳與空格同列、同欄的任何一塊，中間的圖塊會一起移動，每塊算一步。',
  method: '逐列還原法',
  anySize: '任何大小的拼圖都能這樣拼。練習時可以在「暫停」裡開啟數字。',
  hint: '標出下一步該移哪一塊。3×3、3×4 和幾乎所有的 4×4 給出的都是最短解法。用了提示的一局不計入紀錄。',
  showMe: '自動示範解法，隨時可以停止。示範也算用了提示。',
  picture: '可以選內建圖片、純數字或自己的照片，玩到一半也能換。',
  pause: '停止計時。圖塊上的數字和方向鍵的方向也在這裡設定。',
  shortcuts: 'H 提示，S 示範，U 復原，R 重做，O 原圖顯示，C 換圖，N 新局，P 暫停。',
};

export const method: typeof en.method = {
  start: { title: '從第一列開始', how: '先讓 1 歸位，再讓 2 歸位。把空格繞到圖塊的前方，移進去，如此反覆。' },
  pair: {
    title: '每列最後兩塊一起放',
    how: '把 3 放在角上，4 放在它下面，然後 3 向左、4 向上。如果 4 卡在 3 的旁邊，先把它往下挪兩列。',
  },
  rows: { title: '一列一列往下拼', how: '拼好的列不要再動。用同樣的辦法拼下一列，直到只剩兩列。' },
  columns: {
    title: '最後兩列按欄拼',
    how: '把 13 放在 9 的位置上，9 放在它右邊，然後 13 向下、9 向左。14 和 10 也照這樣做。',
  },
  last: { title: '轉動最後三塊', how: '讓它們繞著圈走，直到全部歸位。' },
};

export const badBoard: typeof en.badBoard = {
  title: '這個拼圖沒法玩',
  solved: '它已經是拼好的了。',
};

export function describeProblem(problem: BoardProblem): string {
  switch (problem.kind) {
    case 'empty':
      return '連結裡沒有圖塊。';
    case 'size':
      return `列數和欄數都應在 ${MIN_SIDE} 到 ${MAX_SIDE} 之間，這裡是 ${problem.rows} 列 ${problem.columns} 欄。`;
    case 'ragged':
      return `第 ${problem.row} 列有 ${problem.found} 格，第一列卻有 ${problem.expected} 格。`;
    case 'not-a-number':
      return `「${problem.text}」不是圖塊的編號。`;
    case 'out-of-range':
      return `沒有第 ${problem.piece} 塊：這個拼圖最大的編號是 ${problem.highest}。`;
    case 'repeated':
      return `${problem.piece === GAP ? '空格（0）' : `第 ${problem.piece} 塊`}出現了不止一次。`;
    case 'unsolvable':
      return '這個拼圖無解：無論怎麼移，總有兩塊位置互換。';
  }
}
