import { expect, test } from 'vitest';
import { layoutLabels, doBoxesOverlap } from './labels';

const createBox = (x, y, width, height) => ({ x, y, width, height });

test('a label avoids another region nested in the centre of its own', () => {
  const inner = createBox(60, 40, 80, 20);
  const [first, second] = layoutLabels([
    { name: 'Ash Waste', box: inner },
    { name: 'Desert', box: createBox(0, 0, 200, 100) },
  ]);
  expect(first.box.y + first.box.height / 2).toBe(50);
  expect(doBoxesOverlap(second.box, inner)).toBe(false);
});

test('when labels compete for one position, the first is kept', () => {
  const regions = ['Heath', 'Marsh'].map((name) => ({ name, box: createBox(0, 0, 34, 12) }));
  expect(layoutLabels(regions).map(({ name }) => name)).toEqual(['Heath']);
});

test('a label wraps or rotates to fit its region', () => {
  const layoutLabel = (width, height) =>
    layoutLabels([{ name: 'Polar Desert', box: createBox(0, 0, width, height) }])[0];
  expect(layoutLabel(40, 30).lines).toEqual(['Polar', 'Desert']);
  expect(layoutLabel(14, 90).isVertical).toBe(true);
  expect(layoutLabel(14, 14)).toBeUndefined();
});
