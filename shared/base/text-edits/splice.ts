/** Replaces the characters in [`start`, `end`) with `content`. */
export interface Splice {
  start: number;
  end: number;
  content: string;
}

export const createInsertion = (offset: number, content: string): Splice => ({ start: offset, end: offset, content });

export const createDeletion = (start: number, end: number): Splice => ({ start, end, content: '' });

/** Returns the range [`start`, `end`) of `text` with `splices` applied. Only deletions may overlap. */
export function applySplices(text: string, splices: Splice[], start = 0, end = text.length): string {
  let result = '';
  let copiedTo = start;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(copiedTo, splice.start) + splice.content;
    copiedTo = Math.max(copiedTo, splice.end);
  }
  return result + text.slice(copiedTo, end);
}
