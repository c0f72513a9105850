import { combineEdits, invertEdit, type Edit } from './edit';

/** Each step stores entire file texts, so the oldest steps are evicted once their total length exceeds this limit. */
const CHARACTER_BUDGET = 200_000_000;

const getEditSize = ({ changes }: Edit): number => changes.reduce((sum, { after }) => sum + (after?.length ?? 0), 0);

/** The undo history of a project. It only records edits: the caller applies the edits that it returns. */
export class History {
  /** The edits that can be undone, oldest first. */
  readonly undoStack: Edit[] = [];
  /** The edits that can be redone. `redo` pops the last element. */
  readonly redoStack: Edit[] = [];
  private activeGesture?: { gesture: string; hasStep: boolean };

  /**
   * Records `edit` and clears `redoStack`. Consecutive edits with the same `gesture` id, such as those of one drag,
   * merge into one undo step.
   */
  push(edit: Edit, gesture?: string): void {
    if (edit.changes.length === 0) return;
    const isSameGesture =
      gesture !== undefined && gesture === this.activeGesture?.gesture && this.activeGesture.hasStep;
    const step = isSameGesture ? combineEdits(this.undoStack.pop()!, edit) : edit;
    const hasStep = step.changes.length > 0;
    if (hasStep) this.undoStack.push(step);
    this.activeGesture = gesture === undefined ? undefined : { gesture, hasStep };
    this.redoStack.length = 0;
    let size = this.undoStack.reduce((sum, entry) => sum + getEditSize(entry), 0);
    while (size > CHARACTER_BUDGET && this.undoStack.length > 1) size -= getEditSize(this.undoStack.shift()!);
  }

  /** Ends the active gesture, so that the next edit starts a new step. */
  endGesture(): void {
    this.activeGesture = undefined;
  }

  /** Discards the active gesture's step without adding it to the redo stack, and returns the edit that reverts it. */
  cancelGesture(): Edit | undefined {
    const step = this.activeGesture?.hasStep ? this.undoStack.pop() : undefined;
    this.endGesture();
    return step && invertEdit(step);
  }

  undo(): Edit | undefined {
    this.endGesture();
    const step = this.undoStack.pop();
    if (step) this.redoStack.push(step);
    return step && invertEdit(step);
  }

  redo(): Edit | undefined {
    this.endGesture();
    const step = this.redoStack.pop();
    if (step) this.undoStack.push(step);
    return step;
  }
}
