/** A binary heap of numbers that gives up its largest first. */
export class Heap {
  private readonly items: number[] = [];

  get empty(): boolean {
    return this.items.length === 0;
  }

  push(item: number): void {
    const { items } = this;
    let index = items.length;
    for (; index > 0 && items[(index - 1) >> 1] < item; index = (index - 1) >> 1) {
      items[index] = items[(index - 1) >> 1];
    }
    items[index] = item;
  }

  /** The heap must not be empty. */
  pop(): number {
    const { items } = this;
    const top = items[0];
    const size = items.length - 1;
    const last = items[size];
    let index = 0;
    for (let child = 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && items[child + 1] > items[child]) child++;
      if (items[child] <= last) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = last;
    items.pop();
    return top;
  }
}
