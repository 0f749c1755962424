/** The row-by-row method on a 4×4: a position, the pieces finished, those in hand, and the moves drawn as arrows. */
export const METHOD = [
  { id: 'start', board: '1,0,2,9/7,12,4,6/3,15,10,8/5,14,11,13', done: [1], focus: [2], moves: [2] },
  { id: 'pair', board: '1,2,0,3/7,12,9,4/6,15,10,8/5,14,13,11', done: [1, 2], focus: [3, 4], moves: [3, 4] },
  {
    id: 'rows',
    board: '1,2,3,4/5,6,0,7/12,15,10,8/9,14,11,13',
    done: [1, 2, 3, 4, 5, 6],
    focus: [7, 8],
    moves: [7, 8],
  },
  {
    id: 'columns',
    board: '1,2,3,4/5,6,7,8/13,9,12,15/0,14,11,10',
    done: [1, 2, 3, 4, 5, 6, 7, 8],
    focus: [9, 13],
    moves: [13, 9],
  },
  {
    id: 'last',
    board: '1,2,3,4/5,6,7,8/9,10,0,12/13,14,11,15',
    done: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 14],
    focus: [11, 12, 15],
    moves: [11, 15],
  },
] as const;
