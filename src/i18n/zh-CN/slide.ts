import { type BoardProblem, GAP, MAX_SIDE, MIN_SIDE } from '../../engine/slide/rules.ts';
import type * as en from '../en/slide.ts';

export const board: typeof en.board = {
  label: (rows, columns) => `${rows} 行 ${columns} 列的拼图`,
  keys: '按方向键把图块移入空格。按住 Shift 再按方向键可逐格查看，按回车或空格键移动那一块。',
  piece: (piece) => `第 ${piece} 块`,
  gap: '空格',
  home: '已归位',
  hinted: '提示的图块',
};

export const directions: typeof en.directions = { left: '向左', right: '向右', up: '向上', down: '向下' };

export const tools: typeof en.tools = {
  picture: '换图',
  newGame: '新局',
  original: '原图显示',
  showOriginal: '原图显示',
  showMe: '演示',
  stop: '停止',
};

export const original: typeof en.original = { label: '完整的原图', hide: '收起原图' };

export const options: typeof en.options = { numbers: '图块上显示数字', reversed: '方向键反向' };

export const says: typeof en.says = {
  refuse: '只有和空格同行或同列的图块才能移动。',
  'no-solution': '没能算出解法，请再试一次。',
  alike: '有些图块很像，已自动标上数字。',
  showing: '点一下拼图，就能接着自己玩。',
  marked: (direction) => `把标出的图块${direction}移。`,
  hint: (piece, direction) => `提示：把第 ${piece} 块${direction}移。`,
  moved: (pieces, direction) => `第 ${pieces.join('、')} 块${direction}移动。`,
  gapAt: (row, column) => `空格在第 ${row} 行第 ${column} 列。`,
};

export const scrambles: typeof en.scrambles = { full: '完全打乱', gentle: '轻度打乱', given: '来自链接' };

export const setup: typeof en.setup = {
  title: '新的拼图',
  size: '大小',
  rows: '行数',
  columns: '列数',
  scramble: '打乱方式',
  gentle: '轻度打乱只需几步就能拼好，纪录单独计算。',
  start: '开始',
};

export const giveUp: typeof en.giveUp = {
  title: '放弃这局拼图？',
  detail: '已走的步数不再保留，从头开始。',
  confirm: '确定放弃',
};

export const ending: typeof en.ending = {
  title: '拼好了！',
  shortest: '最少步数',
  tooEasy: '这对你来说好像太简单了，试试更难的吧！',
  noneHarder: '这对你来说好像太简单了，可已经没有更大的啦！',
  harder: (size) => `挑战 ${size}`,
  again: '再玩一次',
  helped: '这局用了提示，不计入纪录。',
};

export const records: typeof en.records = {
  moves: '步数',
  best: '最佳',
  average: (games) => (games === 1 ? '最近一局' : `最近 ${games} 局平均`),
  moveCount: (moves) => `${moves} 步`,
  recent: '最近的成绩',
  helped: '用了提示',
};

export const help: typeof en.help = {
  rule: '移动图块，把图片拼完整。点击或拖动与空格同行、同列的任何一块，中间的图块会一起移动，每块算一步。',
  method: '逐行还原法',
  anySize: '任何大小的拼图都能这样拼。练习时可以在“暂停”里打开数字。',
  hint: '标出下一步该移哪一块。3×3、3×4 和几乎所有的 4×4 给出的都是最短解法。用了提示的一局不计入纪录。',
  showMe: '自动演示解法，随时可以停止。演示也算用了提示。',
  picture: '可以选内置图片、纯数字或自己的照片，玩到一半也能换。',
  pause: '停止计时。图块上的数字和方向键的方向也在这里设置。',
  shortcuts: 'H 提示，S 演示，U 撤销，R 重做，O 原图显示，C 换图，N 新局，P 暂停。',
};

export const method: typeof en.method = {
  start: { title: '从第一行开始', how: '先让 1 归位，再让 2 归位。把空格绕到图块的前方，移进去，如此反复。' },
  pair: {
    title: '每行最后两块一起放',
    how: '把 3 放在角上，4 放在它下面，然后 3 向左、4 向上。如果 4 卡在 3 的旁边，先把它往下挪两行。',
  },
  rows: { title: '一行一行往下拼', how: '拼好的行不要再动。用同样的办法拼下一行，直到只剩两行。' },
  columns: {
    title: '最后两行按列拼',
    how: '把 13 放在 9 的位置上，9 放在它右边，然后 13 向下、9 向左。14 和 10 也照这样做。',
  },
  last: { title: '转动最后三块', how: '让它们绕着圈走，直到全部归位。' },
};

export const badBoard: typeof en.badBoard = {
  title: '这个拼图没法玩',
  solved: '它已经是拼好的了。',
};

export function describeProblem(problem: BoardProblem): string {
  switch (problem.kind) {
    case 'empty':
      return '链接里没有图块。';
    case 'size':
      return `行数和列数都应在 ${MIN_SIDE} 到 ${MAX_SIDE} 之间，这里是 ${problem.rows} 行 ${problem.columns} 列。`;
    case 'ragged':
      return `第 ${problem.row} 行有 ${problem.found} 格，第一行却有 ${problem.expected} 格。`;
    case 'not-a-number':
      return `“${problem.text}”不是图块的编号。`;
    case 'out-of-range':
      return `没有第 ${problem.piece} 块：这个拼图最大的编号是 ${problem.highest}。`;
    case 'repeated':
      return `${problem.piece === GAP ? '空格（0）' : `第 ${problem.piece} 块`}出现了不止一次。`;
    case 'unsolvable':
      return '这个拼图无解：无论怎么移，总有两块位置互换。';
  }
}
