import type { EditBuilder } from '../../project/edit-builders/edit-builder';
import { findNodeAtPath, parseSyntaxTree } from '../../base/json/syntax-tree';
import type { Relief } from '../../content/worlds/recipe';
import { encodeRelief, encodeReliefRow } from '../../project/recipes/relief-text';

/** Splits a map's `text` into alternating pieces: the text before a relief row, the row itself, and so on. */
function splitAtReliefRows(text: string): string[] {
  const rows = findNodeAtPath(parseSyntaxTree(text), ['relief'])?.children ?? [];
  const offsets = [0, ...rows.flatMap(({ offset, length }) => [offset, offset + length])];
  return offsets.map((startOffset, index) => text.slice(startOffset, offsets[index + 1]));
}

/** Caches the last written text and its pieces, so that later brush strokes do not parse megabytes again. */
let lastWritten: { text: string; pieces: string[] } | undefined;

/** Writes successive changes of a relief to its map file. */
export class ReliefWriter {
  /** `isFileInSync` is true if the file at `path` contains `relief` as it was before the changes to be written. */
  constructor(
    private readonly path: string,
    private readonly relief: Relief,
    private isFileInSync: boolean,
  ) {}

  /** Stages `rows`, the rows changed since the last call, in `builder`. The rest of the text is unchanged. */
  write(builder: EditBuilder, rows: Iterable<number>): EditBuilder {
    const { path, relief } = this;
    const before = builder.getText(path) ?? '';
    const pieces = lastWritten?.text === before ? lastWritten.pieces : splitAtReliefRows(before);
    const canPatchRows = this.isFileInSync && pieces.length === 2 * relief.height + 1;
    this.isFileInSync = true;
    if (!canPatchRows) return builder.set(path, ['relief'], encodeRelief(relief));
    for (const row of rows) pieces[2 * row + 1] = `"${encodeReliefRow(relief, row)}"`;
    lastWritten = { text: pieces.join(''), pieces };
    return builder.write(path, lastWritten.text);
  }
}
