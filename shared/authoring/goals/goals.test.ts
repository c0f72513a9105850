import { describe, expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { mean, createTestSimulator, createTestRecipe, createConstantInput } from '../../../tests/support/worlds';
import { getDiagnostics } from '../checks/project-checks';
import { parseSeeds } from './seed-list';
import { evaluateSeed } from './evaluate-seed';
import { evaluateGoal } from './goal-evaluation';

const createGoal = (overrides) => ({
  id: overrides.measure,
  of: 'land',
  turn: 0,
  throughout: false,
  on_seeds: 1,
  ...overrides,
});
const measureGoals = (world, ...goalOverrides) =>
  evaluateSeed(world, 7, { goals: goalOverrides.map(createGoal), turn: 0, thumbnail: false }).readings;

describe('measures', async () => {
  const simulator = await createTestSimulator();

  test('fractions and means are computed over the selected tiles', () => {
    const world = simulator.open(createTestRecipe());
    const tiles = [...world.biome].map((index) => world.environment.biomes[index]);
    const land = tiles.filter(({ tags }) => !tags.includes('is_water'));
    const seaTemperature = mean(
      world.field('mean_temperature')!.filter((_, tile) => tiles[tile].tags.includes('is_water')),
    );
    const [desert, coast, temperature] = measureGoals(
      world,
      { measure: 'biome_share', biome: 'desert', min: 0.001 },
      { measure: 'tag_share', tag: 'is_coast', of: 'all', max: 0 },
      { measure: 'field_mean', field: 'mean_temperature', of: 'water', min: 0 },
    );
    expect(desert).toMatchObject({ met: true, value: land.filter(({ id }) => id === 'desert').length / land.length });
    expect(coast).toMatchObject({
      met: false,
      value: tiles.filter(({ tags }) => tags.includes('is_coast')).length / tiles.length,
    });
    expect(temperature.value).toBeCloseTo(seaTemperature, 6);
  });

  test('a `throughout` goal fails on its first violating turn, while a final-turn goal passes', () => {
    const world = simulator.open(createTestRecipe());
    const byTurn = Array.from({ length: 13 }, (_, turn) => mean(world.seek(turn).field('temperature')!));
    const [min, max] = [Math.min(byTurn[0], byTurn[12]) - 1e-5, Math.max(byTurn[0], byTurn[12]) + 1e-5];
    const goal = { measure: 'field_mean', field: 'temperature', of: 'all', turn: 12, min, max };
    const [atEnd, throughout] = measureGoals(world.seek(0), goal, { ...goal, throughout: true });
    expect(atEnd).toMatchObject({ met: true, turn: 12 });
    expect(throughout).toMatchObject({ met: false, turn: byTurn.findIndex((value) => value < min || value > max) });
  });

  test('an extinction is reported with its turn and its species', () => {
    const { species } = createTestRecipe().environment;
    const antelope = species.find(({ id }) => id === 'antelope');
    const world = simulator.open(
      createTestRecipe('earth', {
        environment: { species: [antelope], ...createConstantInput(-60, 'weather', 'warming') },
      }),
    );
    const [reading] = measureGoals(world, { measure: 'extinct_species', max: 0, turn: 600 });
    expect(reading).toMatchObject({ met: false, culprits: [antelope.id] });
    expect(world.seek(reading.turn - 1).computeStatistics().populations[antelope.id]).toBeGreaterThan(0);
  });
});

test('95% of 20 seeds allows exactly one failure, and the worst is listed first', () => {
  const goal = createGoal({ measure: 'land_share', max: 0.5, on_seeds: 0.95 });
  const evaluateValues = (...bad: number[]) =>
    evaluateGoal(
      goal,
      Array.from({ length: 20 }, (_, seed) => ({
        seed,
        readings: [{ goal: goal.id, met: !bad[seed], value: bad[seed] ?? 0.3, turn: 0 }],
      })),
    );
  expect(evaluateValues(0.6).met).toBe(true);
  expect(evaluateValues(0.6, 0.9)).toMatchObject({
    met: false,
    failures: [{ seed: 1 }, { seed: 0 }],
    distribution: { median: 0.3, p95: 0.6, max: 0.9 },
  });
});

test('seed lists accept ranges and commas, and reject other input', () => {
  expect(parseSeeds('3, 7..9,8-10')).toEqual([3, 7, 8, 9, 10]);
  for (const text of ['', '9..1', 'x', '1..', '1.5']) expect(() => parseSeeds(text)).toThrow('is not a seed');
  expect(() => parseSeeds('0..4000000000')).toThrow('10,000 seeds at most');
});

test.each([
  [{ measure: 'land_share' }, 'goal-without-bounds'],
  [{ measure: 'land_share', min: 0.5, max: 0.2 }, 'reversed-range'],
  [{ measure: 'land_share', min: 5, max: 15 }, 'share-out-of-range'],
  [{ measure: 'biome_share', min: 0.1 }, 'goal-without-subject'],
  [{ measure: 'biome_share', biome: 'dessert', max: 0.1 }, 'unknown-biome'],
  [{ measure: 'tag_share', tag: 'is_magical', max: 0.1 }, 'unknown-tag'],
  [{ measure: 'biome_share', biome: 'lake', max: 0.1 }, 'goal-over-wrong-tiles'],
  [{ measure: 'population', species: 'unicorn', min: 1 }, 'unknown-species'],
])('the goal %j is rejected with %s', (goal, code) => {
  const project = createTemplateProject('sandbox', { 'games/sandbox/goals.json': [{ id: 'goal', ...goal }] });
  expect(getDiagnostics(project)).toMatchObject([{ severity: 'error', code, file: 'games/sandbox/goals.json' }]);
});
