import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBandKey, CARD_SIZE, computeTechLayout } from './tech-layout';

const techArbitrary = fc.record({
  era: fc.integer({ min: 1, max: 3 }),
  pillar: fc.constantFrom('science', 'magic'),
  prerequisiteIndices: fc.uniqueArray(fc.nat(11), { maxLength: 3 }),
});

/** Acyclic tech trees, in which no tech requires one of a later era. */
const treeArbitrary = fc.array(techArbitrary, { maxLength: 12, size: 'max' }).map((specs) =>
  specs
    .toSorted((a, b) => a.era - b.era)
    .map(({ era, pillar, prerequisiteIndices }, index) => ({
      id: `tech_${index}`,
      era,
      pillar,
      requires: prerequisiteIndices.filter((other) => other < index).map((other) => `tech_${other}`),
    }))
    .toReversed(),
);

test('each card has its own cell, in its era and pillar, to the right of its prerequisites', async () => {
  const property = fc.property(treeArbitrary, (techs) => {
    const layout = computeTechLayout(techs);
    const positions = layout.positions;
    expect(new Set(positions.values().map(({ x, y }) => `${x},${y}`)).size).toBe(techs.length);
    for (const { id, era, pillar, requires } of techs) {
      const { x, y } = positions.get(id);
      expect([findBandKey(layout.eras, x), findBandKey(layout.pillars, y)]).toEqual([era, pillar]);
      for (const requiredId of requires) expect(x).toBeGreaterThan(positions.get(requiredId).x + CARD_SIZE.width);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test('techs with a cycle or an unknown prerequisite still get positions', () => {
  const techs = [
    { id: 'a', era: 1, pillar: 'science', requires: ['b'] },
    { id: 'b', era: 1, pillar: 'science', requires: ['a', 'missing'] },
  ];
  expect([...computeTechLayout(techs).positions.keys()].sort()).toEqual(['a', 'b']);
});
