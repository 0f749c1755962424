/** The element of a cell, whatever is in it. */
export function cellElement(grid: Element, cell: number): HTMLElement | null {
  return grid.querySelector(`[data-place="${cell}"]`);
}

/** The cell that an event happened in. A gliding tile takes its cell's element with it, so this is the tile as drawn. */
export function cellOf({ target }: Event): number | undefined {
  const place = target instanceof Element ? target.closest('[data-place]')?.getAttribute('data-place') : null;
  return place ? Number(place) : undefined;
}
