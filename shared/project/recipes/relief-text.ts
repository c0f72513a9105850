import type { Relief } from '../../content/worlds/recipe';

/** Thrown if a row of a map's relief cannot be decoded. */
export class ReliefDecodeError extends Error {
  constructor(
    readonly row: number,
    cause: string,
  ) {
    super(`Row ${row} of the relief ${cause}. Restore it, or import the heightmap again.`);
  }
}

export function encodeReliefRow({ width, heightM }: Relief, row: number): string {
  const heights = new Int16Array(width);
  for (let column = 0; column < width; column++) {
    const metres = Math.floor(heightM[row * width + column] + 0.5);
    heights[column] = metres < -32_768 ? -32_768 : metres > 32_767 ? 32_767 : metres;
  }
  return new Uint8Array(heights.buffer).toBase64();
}

/** Encodes `relief` as one string per row, so that a brush stroke changes few lines and concurrent edits merge. */
export const encodeRelief = (relief: Relief): string[] =>
  Array.from({ length: relief.height }, (_, row) => encodeReliefRow(relief, row));

/** The most recently decoded rows. A brush stroke leaves most of them unchanged. */
const decodedRowCache: { text: string; heights: Int16Array }[] = [];

function decodeRow(text: string, row: number): Int16Array {
  try {
    if (decodedRowCache[row]?.text !== text)
      decodedRowCache[row] = { text, heights: new Int16Array(Uint8Array.fromBase64(text).buffer) };
    return decodedRowCache[row].heights;
  } catch {
    throw new ReliefDecodeError(row, 'is not 16-bit heights in base64');
  }
}

export function decodeRelief(texts: string[]): Relief {
  const rows = texts.map(decodeRow);
  const width = rows[0].length;
  const invalidRow = rows.findIndex(({ length }) => length !== width || length === 0);
  if (invalidRow >= 0)
    throw new ReliefDecodeError(
      invalidRow,
      invalidRow === 0 ? 'is empty' : `has ${rows[invalidRow].length} heights, and row 0 has ${width}`,
    );
  const heightM = new Float32Array(width * rows.length);
  rows.forEach((heights, row) => heightM.set(heights, row * width));
  return { width, height: rows.length, heightM };
}
