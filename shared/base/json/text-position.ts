import type { Location } from '../diagnostics/diagnostic';

export const BYTE_ORDER_MARK = '\uFEFF';

/** Converts between text offsets and lines and columns. As in an editor, the byte-order mark is not counted. */
export class TextPositions {
  private readonly lineStarts: number[];

  constructor(
    private readonly file: string,
    text: string,
  ) {
    const afterBreaks = Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length);
    this.lineStarts = [text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, ...afterBreaks];
  }

  locate(offset: number, length: number): Location {
    const [line, column] = this.getPosition(offset);
    const [endLine, endColumn] = this.getPosition(offset + Math.max(1, length));
    return { file: this.file, line, column, endLine, endColumn };
  }

  getOffset(line: number, column: number): number {
    return this.lineStarts[Math.min(line, this.lineStarts.length) - 1] + column - 1;
  }

  private getPosition(offset: number): [line: number, column: number] {
    let low = 0;
    let high = this.lineStarts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return [low + 1, Math.max(1, offset - this.lineStarts[low] + 1)];
  }
}
