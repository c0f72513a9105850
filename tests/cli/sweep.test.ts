import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runHexloom, runHexloomJson } from '../support/cli';
import { createProjectOnDisk, SMALL_SIZE_ARGS } from '../support/cli-project';

function createProjectWithGoals(goals: object[], template = 'sandbox') {
  const created = createProjectOnDisk(template);
  writeFileSync(join(created.project, `games/${template}/goals.json`), JSON.stringify({ goals }));
  return created;
}

test('each seed is the world that simulate gives, on any number of workers', () => {
  const { project } = createProjectWithGoals([{ id: 'land', measure: 'land_share', min: 0.2, max: 0.6 }]);
  const runSweep = (threads: string) =>
    runHexloomJson('sweep', project, '--seeds', '3..6', ...SMALL_SIZE_ARGS, '--turns', '2', '--threads', threads);
  const { seeds, goals } = runSweep('3');
  const { hash, biomes } = runHexloomJson('simulate', project, '--seed', '5', ...SMALL_SIZE_ARGS, '--turns', '2');
  expect(seeds.map(({ seed }) => seed)).toEqual([3, 4, 5, 6]);
  expect(seeds[2]).toMatchObject({ hash, biomes });
  expect(goals).toMatchObject([{ id: 'land', met: true, met_on_seeds: 1, failures: [] }]);
  expect(runSweep('1').seeds).toEqual(seeds);
});

test('a missed goal in any world of the pack gives exit 1 and names its seeds', () => {
  const goal = { id: 'drowned', environment: 'cave-environment', measure: 'land_share', max: 0.01, turn: 2 };
  const { project } = createProjectWithGoals([{ id: 'dry', measure: 'land_share', min: 0.1 }, goal], 'age-of-dwarves');
  const { status, stdout } = runHexloom('sweep', project, '--seeds', '1,9', ...SMALL_SIZE_ARGS);
  expect(status).toBe(1);
  expect(stdout).toMatch(/met +dry/);
  expect(stdout).toContain('MISSED  drowned: Land is at most 1% of the map at turn 2 on every seed (holds on 0 of 2)');
  expect(stdout).toContain('seed 9, turn 2');
  expect(runHexloom('sweep', project, '--seeds', '9..1').status).toBe(2);
});

test('identical revisions show no change, and an edited one does', () => {
  const { project, resolvePath } = createProjectWithGoals([]);
  cpSync(project, resolvePath('before'), { recursive: true });
  const compareRevisions = () =>
    runHexloomJson('sweep', project, '--seeds', '1..3', ...SMALL_SIZE_ARGS, '--against', resolvePath('before'));
  const same = runHexloomJson(
    'sweep',
    project,
    '--seeds',
    '1..100',
    ...SMALL_SIZE_ARGS,
    '--against',
    resolvePath('before'),
  );
  expect(same.seeds).toHaveLength(100);
  expect(same.against).toMatchObject({ changed_worlds: 0, seeds: same.seeds, environments: same.environments });
  writeFileSync(join(project, 'worlds/earth/generation/terrain_fractions.json'), '{ "land": 0.7 }');
  const { against, environments } = compareRevisions();
  expect(against.changed_worlds).toBe(3);
  expect(environments[0].land_fraction.median).toBeGreaterThan(against.environments[0].land_fraction.median + 0.2);
});
