import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Knowledge, NEVER } from './knowledge';
import { findTechCycles, sortTechsTopologically, listPrerequisites, listResearchableTechs } from './tech-graph';

const createTech = (id, requires = [], requires_any = undefined) => ({ id, requires, requires_any });
const listIds = (techs) => techs.map(({ id }) => id);
const TREE = [
  createTech('wood'),
  createTech('sails', ['wood']),
  createTech('stars'),
  createTech('maps'),
  createTech('voyage', ['maps'], ['sails', 'stars']),
];

test.each([
  ['the first alternative, if none is known', { voyage: 9 }, [9, 9, NEVER, 9]],
  ['no other alternative, if one is already known', { voyage: 9, stars: 4 }, [NEVER, NEVER, 4, 9]],
  ['no other alternative, if one is learnt on the same turn', { voyage: 9, stars: 9 }, [NEVER, NEVER, 9, 9]],
  ['the first alternative, if the others are learnt later', { voyage: 9, stars: 10, sails: 30 }, [9, 9, 10, 9]],
])('learning a tech with alternative prerequisites implies %s', (_, research, turns) => {
  const knowledge = new Knowledge({ research, magic: {} }, TREE);
  expect(['wood', 'sails', 'stars', 'maps'].map((id) => knowledge.getTechTurn(id))).toEqual(turns);
});

test('a tech is researchable if all of its required techs and one alternative are', () => {
  const listResearchableWithout = (...removedIds) =>
    listIds(listResearchableTechs(TREE.filter(({ id }) => !removedIds.includes(id))));
  expect(listResearchableWithout('wood')).toContain('voyage');
  expect(listResearchableWithout('stars')).toContain('voyage');
  expect(listResearchableWithout('wood', 'stars')).not.toContain('voyage');
  expect(listResearchableWithout('maps')).not.toContain('voyage');
});

test('any tech graph is either sorted topologically or reported with a valid cycle', async () => {
  const links = fc.array(fc.nat(11).map(String), { maxLength: 1 });
  const trees = fc.array(fc.tuple(links, links), { maxLength: 10 });
  await fc.assert(
    fc.property(trees, (lists) => {
      const techs = lists.map(([all, any], id) => createTech(String(id), all, any));
      const [order, cycles] = [listIds(sortTechsTopologically(techs)), findTechCycles(techs)];
      expect(cycles.length === 0).toBe(order.length === techs.length);
      for (const [index, id] of order.entries())
        for (const prerequisite of listPrerequisites(techs[id]))
          expect(order.indexOf(prerequisite)).toBeLessThan(index);
      for (const cycle of cycles)
        cycle.forEach((member, index) =>
          expect(listPrerequisites(member)).toContain(cycle[(index + 1) % cycle.length].id),
        );
    }),
    { seed: 3, numRuns: 200 },
  );
});
