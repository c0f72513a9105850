import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { listSweepTargets } from './sweep-targets';

test('a plane is rejected while its base world has an error, and another world is not', () => {
  const BIOMES = 'worlds/magical-earth/biomes.json';
  const project = createTemplateProject('full-magic', { [BIOMES]: [{ id: 'fen', name: 'Fen', extends: 'nothing' }] });
  const listTargets = (environment) =>
    listSweepTargets(project, undefined, { goals: new Map([[environment, []]]), turn: 0, thumbnail: false });
  expect(() => listTargets('ether-plane')).toThrow(BIOMES);
  expect(listTargets('cave-environment')).toHaveLength(1);
});
