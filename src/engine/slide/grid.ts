/** The cells above, left of, right of and below `cell`, where the board has them. */
export function neighbours(rows: number, columns: number, cell: number): number[] {
  const column = cell % columns;
  const cells: number[] = [];
  if (cell >= columns) cells.push(cell - columns);
  if (column > 0) cells.push(cell - 1);
  if (column < columns - 1) cells.push(cell + 1);
  if (cell < (rows - 1) * columns) cells.push(cell + columns);
  return cells;
}

/** The steps from one cell to another, across and down. */
export function distance(columns: number, a: number, b: number): number {
  return (
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) + Math.abs((a % columns) - (b % columns))
  );
}

/** A cell has at most this many neighbours. */
export const WAYS = 4;

/** Every cell's neighbours for the searches' inner loops: `WAYS` entries a cell, padded with -1. */
export function neighbourTable(rows: number, columns: number): Int8Array {
  const table = new Int8Array(rows * columns * WAYS).fill(-1);
  for (let cell = 0; cell < rows * columns; cell++) table.set(neighbours(rows, columns, cell), cell * WAYS);
  return table;
}
