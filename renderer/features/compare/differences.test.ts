import { expect, test } from 'vitest';
import { diffBiomeMaps } from './differences';

const createBiomeMap = (ids: string[], tiles: number[]) => ({
  biomes: ids.map((id) => ({ id, tags: [] })),
  biome: Uint16Array.from(tiles),
});

test('tiles are compared by biome id, so reordering collections changes no tile', () => {
  const before = createBiomeMap(['bog', 'fen', 'moor'], [0, 1, 2, 2]);
  expect(diffBiomeMaps(before, createBiomeMap(['moor', 'bog', 'fen'], [1, 2, 0, 0]))).toMatchObject({
    count: 0,
    shifts: [],
  });
  const { changed, shifts } = diffBiomeMaps(before, createBiomeMap(['fen', 'moor'], [0, 0, 1, 1]));
  expect([...changed]).toEqual([255, 0, 0, 0]);
  expect(shifts.map(({ biome, before, after }) => [biome.id, before, after])).toEqual([
    ['bog', 0.25, 0],
    ['fen', 0.25, 0.5],
  ]);
});
