import type { Box } from './axis';

export const LINE_HEIGHT = 11;
const LETTER_WIDTH = 5.6;
const INSET = 3;

export interface Region {
  name: string;
  box: Box;
}

/** A positioned label. Its `box` is the bounding box of the text. */
export interface Label extends Region {
  lines: string[];
  isVertical: boolean;
}

export const doBoxesOverlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * Returns the start coordinates of a segment of `length` when centred, start-aligned and end-aligned in the interval
 * from `start` to `start + span`. Returns an empty array if `length` exceeds `span`.
 */
const listAlignedOffsets = (start: number, span: number, length: number): number[] =>
  length > span
    ? []
    : [0.5, 0, 1].map(
        (fraction) => start + (span - length) / 2 + (fraction - 0.5) * Math.max(0, span - length - 2 * INSET),
      );

/** Yields the candidate label layouts that fit inside `box`, in order of preference. */
function* generateLabelCandidates({ name, box }: Region): Generator<Label> {
  const shapes = [
    { lines: [name], isUpright: false },
    { lines: name.split(' '), isUpright: false },
    { lines: [name], isUpright: true },
  ];
  for (const { lines, isUpright: isVertical } of shapes) {
    const size = [Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH, lines.length * LINE_HEIGHT];
    const [width, height] = isVertical ? size.toReversed() : size;
    for (const y of listAlignedOffsets(box.y, box.height, height))
      for (const x of listAlignedOffsets(box.x, box.width, width))
        yield { name, lines, isVertical, box: { x, y, width, height } };
  }
}

/**
 * Places a label for each of `regions`, in order. A label avoids previously labelled regions if possible, and is
 * omitted if it would overlap another label.
 */
export function layoutLabels(regions: Region[]): Label[] {
  const labels: Label[] = [];
  const labelledBoxes: Box[] = [];
  for (const region of regions) {
    const candidates = generateLabelCandidates(region)
      .filter((candidate) => !labels.some(({ box }) => doBoxesOverlap(box, candidate.box)))
      .toArray();
    if (candidates.length === 0) continue;
    labels.push(
      candidates.find((candidate) => !labelledBoxes.some((box) => doBoxesOverlap(box, candidate.box))) ?? candidates[0],
    );
    labelledBoxes.push(region.box);
  }
  return labels;
}
