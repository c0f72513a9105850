import { expect, test } from 'vitest';
import { createTestSimulator, createTestRecipe } from '../../../tests/support/worlds';
import { WorldViews } from './world-views';

test('a large world reports each stage, stops at the next when cancelled, and later resumes from it', async () => {
  const progressEvents = [];
  let stagesLeft = 2;
  const views = new WorldViews(await createTestSimulator(), {
    postEvent: ({ progress }) => progressEvents.push(progress) && stagesLeft--,
    isCancelled: () => stagesLeft === 0,
  });
  const size = { width: 600, height: 340 };
  const request = { view: 'main', turn: 0, fields: [], ...size };
  const showWorld = () => views.run({ kind: 'show', view: 'main', request, recipe: createTestRecipe('earth', size) });

  expect(await showWorld()).toBeNull();
  expect(progressEvents.map(({ label }) => label)).toEqual(['Shaping the land', 'Carving valleys']);
  expect(await views.run({ kind: 'inspect', view: 'main', tile: 0 })).toBeNull();

  stagesLeft = Infinity;
  expect((await showWorld()).frame).toMatchObject({ turn: 0, ...size });
  const fractions = progressEvents.map(({ done }) => done);
  expect(fractions).toHaveLength(6);
  expect(fractions).toEqual([...new Set(fractions)].sort());
});
