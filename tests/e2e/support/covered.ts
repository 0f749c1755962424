/** Runs in the page. Lists the parts of a game that leave the window or lie over one another, and a squeezed board. */
export function findCovered(): string[] {
  const SMALLEST_BOARD = 100;
  const SMALLEST_CELL = 6;
  const parts = [
    ...document.querySelectorAll(
      '[data-board], .tool, [role=timer], .status-figure b, .message .button, .message .choice button',
    ),
  ]
    .map((part) => ({
      part,
      name: `${part.className} ${part.textContent.slice(0, 12)}`,
      box: part.getBoundingClientRect(),
    }))
    .filter(({ box }) => box.width > 1);
  const faults: string[] = [];
  for (const [index, { part, name, box }] of parts.entries()) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`cut off: ${name}`);
    for (const other of parts.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) faults.push(`${name} covers ${other.name}`);
    }
    const cell = part.querySelector('[role=gridcell]')?.getBoundingClientRect();
    if (
      cell &&
      (Math.max(box.width, box.height) < SMALLEST_BOARD || Math.min(cell.width, cell.height) < SMALLEST_CELL)
    )
      faults.push(`squeezed to ${box.width}×${box.height}`);
  }
  return faults;
}
