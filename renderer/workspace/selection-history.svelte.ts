import { getSelectionKey, type Selection } from './selection';

export type HistoryDirection = 'back' | 'forward';

/** The back and forward stacks of selections, each with its most recent entry first. */
export class SelectionHistory {
  private stacks: Record<HistoryDirection, Selection[]> = $state.raw({ back: [], forward: [] });

  hasEntry(direction: HistoryDirection): boolean {
    return this.stacks[direction].length > 0;
  }

  /** Pushes `current` on the back stack and clears the forward stack, unless `next` is the same selection. */
  recordTransition(current: Selection | undefined, next: Selection | undefined): void {
    if (!current || (next && getSelectionKey(next) === getSelectionKey(current))) return;
    this.stacks = { back: [current, ...this.stacks.back], forward: [] };
  }

  /** Pops the stack of `direction` and pushes `current` on the opposite stack. An empty stack changes nothing. */
  popEntry(direction: HistoryDirection, current: Selection | undefined): Selection | undefined {
    const [target, ...remaining] = this.stacks[direction];
    if (!target) return undefined;
    const opposite = direction === 'back' ? 'forward' : 'back';
    const oppositeStack = current ? [current, ...this.stacks[opposite]] : this.stacks[opposite];
    this.stacks = { ...this.stacks, [direction]: remaining, [opposite]: oppositeStack };
    return target;
  }
}
