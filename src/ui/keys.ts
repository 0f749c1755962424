/** How far right and down each arrow key points. */
export const ARROWS: Partial<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
  return plain && !typing && event.key?.toLowerCase() === letter;
}
