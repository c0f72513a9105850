import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadProject } from '../../../electron/services/project/read-project';
import { ROOT } from '../../../tests/support/cli';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { createTestThreadPool } from '../../../tests/support/thread-pool';
import { mean, createTestSimulator, findMaxTile, createTestRecipe } from '../../../tests/support/worlds';
import { quantise } from '../../content/fields/field';
import { describeField } from '../../content/fields/field-table';
import { MODEL_VERSION } from '../../content/worlds/recipe';
import { resolveRecipe } from '../../project/recipes/resolve-recipe';

const simulator = await createTestSimulator();
const referenceSimulator = await createTestSimulator();
const computeHash = (recipe, turn) => referenceSimulator.open(recipe).seek(turn).hash();

describe('a recipe determines the world hash', () => {
  test('regardless of the previously open world, and distinctly for each seed and turn', () => {
    const hash = computeHash(createTestRecipe(), 30);
    simulator.open(createTestRecipe('cave', { width: 33 })).seek(5);
    expect(simulator.open(createTestRecipe()).seek(30).hash()).toBe(hash);
    expect(
      new Set([hash, computeHash(createTestRecipe(), 31), computeHash(createTestRecipe('earth', { seed: 8 }), 30)])
        .size,
    ).toBe(3);
  });

  test.each([2, 3])('on %i threads as on one, with row widths that are not a multiple of four', async (threads) => {
    const pool = createTestThreadPool(threads, 0);
    const threaded = await createTestSimulator(pool);
    await pool.ready();
    const sizes = [{ width: 61 }, { width: 5, height: 211 }, { width: 1031, height: 4 }];
    const recipes = sizes.map((size) => createTestRecipe('magical-earth', size));
    const hashes = recipes.map((recipe) => threaded.open(recipe).seek(30).hash());
    threaded.close();
    expect(hashes).toEqual(recipes.map((recipe) => computeHash(recipe, 30)));
  });

  test('with or without the generation cache', () => {
    const edited = createTestRecipe('earth', {
      environment: { biomes: createTestRecipe().environment.biomes.slice(1) },
    });
    expect(simulator.open(createTestRecipe(), { once: true }).seek(3).hash()).toBe(computeHash(createTestRecipe(), 3));
    expect(simulator.open(edited).seek(3).hash()).toBe(computeHash(edited, 3));
  });

  test('identically across releases, until the model version is raised', () => {
    const frozen = loadProject(join(ROOT, 'tests/fixtures/format-1/isles-1.2.0.zip'));
    const recipe = resolveRecipe(frozen, { map: '', seed: 3, width: 61, height: 40 });
    const environment = { ...recipe.environment, systems: ['mana', 'corruption', 'essence'] };
    expect([MODEL_VERSION, computeHash({ ...recipe, environment }, 30)]).toEqual([
      1,
      '618669e7f7a2c85f016ddb90061b2f7f',
    ]);
  });

  test('regardless of biome ids and names', () => {
    const biomes = createTestRecipe().environment.biomes.map((biome, index) => ({
      ...biome,
      id: `zz${-index}`,
      name: '?',
    }));
    expect(computeHash(createTestRecipe('earth', { environment: { biomes } }), 40)).toBe(
      computeHash(createTestRecipe(), 40),
    );
  });

  test.each([
    ['earth', 260, () => createTestRecipe('earth', { width: 30, height: 20 })],
    ['a world with scripts', 20, () => createTestRecipe('silicon', { width: 24, height: 16 })],
    [
      'a plane',
      50,
      () => resolveRecipe(createTemplateProject('full-magic'), { environment: 'ether', width: 40, height: 24 }),
    ],
  ])('regardless of the seek order by which %s reaches a turn', async (_, turns, recipe) => {
    const referenceWorld = referenceSimulator.open(recipe());
    const expectedByTurn = Array.from({ length: turns }, (_, turn) => {
      const { events, markers } = referenceWorld.seek(turn).frame([]);
      return [referenceWorld.hash(), events, markers];
    });
    const world = simulator.open(recipe());
    const expectStateAtTurn = (turn) => {
      const { events, markers } = world.seek(turn).frame([]);
      expect([world.hash(), events, markers]).toEqual(expectedByTurn[turn]);
    };
    await fc.assert(fc.property(fc.nat(turns - 1), expectStateAtTurn), { seed: 3, numRuns: 12 });
  });
});

test("a plane's coupling is inactive if the base world does not run its source system", () => {
  const plane = { ...createTestRecipe('ether'), overlays: createTestRecipe('earth') };
  const uncoupled = { ...plane, environment: { ...plane.environment, couplings: [] } };
  expect(simulator.open(plane).seek(6).hash()).toBe(referenceSimulator.open(uncoupled).seek(6).hash());
});

test.each(['hasEcology', 'hasWeather'])('the built-in script runs without %s', (key) => {
  const world = simulator.open(createTestRecipe('silicon', { environment: { [key]: false } })).seek(12);
  expect(mean(world.field('swarms.density')) > 0).toBe(key === 'hasWeather');
});

test('a world whose biomes read mana starts its systems twice, but allocates their memory once', async () => {
  const fresh = await createTestSimulator();
  fresh.open(createTestRecipe('magical-earth', { width: 200, height: 100 }));
  const { heap } = fresh.kernels;
  expect(heap.memory.buffer.byteLength).toBeLessThan(1.1 * heap.bytesInUse);
});

test('no built-in system modifies the snapshot that other systems read', () => {
  const world = simulator.open(createTestRecipe('magical-earth'));
  for (let turn = 0; turn < 14; turn++) {
    const snapshot = world.natura.fields();
    const serializeValue = (value) =>
      ArrayBuffer.isView(value) ? Buffer.from(value.slice().buffer).toString('base64') : JSON.stringify(value);
    const serializeFields = () =>
      Object.entries(snapshot).flatMap(([system, fields]) =>
        Object.entries(fields).map(([name, value]) => [`${system}.${name}`, serializeValue(value)]),
      );
    const before = new Map(serializeFields());
    world.step();
    expect(
      serializeFields()
        .filter(([name, text]) => before.get(name) !== text)
        .map(([name]) => name),
    ).toEqual([]);
  }
});

test('systems expose the names of the Natura schema, as views of the same arrays', () => {
  const world = simulator.open(createTestRecipe('earth', { width: 32, height: 32 }));
  const fields = world.natura.fields();
  const expected = {
    weather: 'N rain moisture temp cloud pressure windU windV land',
    terrain: 'N elevation slope flow biome seaLevel',
    vegetation: 'N biomass canopy food fuel litter greenness',
    ecosystem: 'populations herds',
    stellar: 'luminosity radius temperature insolation',
  };
  for (const [system, names] of Object.entries(expected)) {
    expect(names.split(' ').filter((name) => fields[system][name] === undefined)).toEqual([]);
  }
  expect(world.field('vegetation.canopy')).toBe(world.field('canopy_cover'));
  expect(fields.weather.temp).toBe(world.field('temperature'));
});

test('a frame has the requested fields that the world has, quantised according to the field table', () => {
  const world = simulator.open(createTestRecipe()).seek(3);
  const { fields } = world.frame(['pressure', 'quality', 'canopy_cover', 'mana', '__proto__']);
  expect(Object.keys(fields)).toEqual(['pressure', 'quality', 'canopy_cover']);
  for (const [name, bytes] of Object.entries(fields)) {
    const errors = world.field(name).map((value, tile) => Math.abs(quantise(describeField(name), value) - bytes[tile]));
    expect(Math.max(...errors)).toBeLessThanOrEqual(1);
    expect(mean(errors)).toBeLessThan(0.01);
  }
});

test('has_ecology: false disables the vegetation and ecosystem systems', () => {
  const world = simulator.open(createTestRecipe('earth', { environment: { hasEcology: false } })).seek(3);
  expect([world.natura.has('vegetation'), world.natura.has('ecosystem')]).toEqual([false, false]);
  expect(world.field('canopy_cover')).toBeUndefined();
  expect(world.computeStatistics().populations).toEqual({});
});

describe('updating the recipe', () => {
  test('a new colour keeps the world and its turn, and a new range does not', () => {
    const createRecipeWithBiomes = (change) =>
      createTestRecipe('earth', {
        environment: { biomes: createTestRecipe().environment.biomes.map((biome) => ({ ...biome, ...change })) },
      });
    const world = simulator.open(createTestRecipe()).seek(9);
    expect(simulator.openOrUpdate(createRecipeWithBiomes({ color: '#123456' }))).toBe(world);
    expect([world.turn, world.environment.biomes[0].color]).toEqual([9, '#123456']);
    expect(simulator.openOrUpdate(createRecipeWithBiomes({ climate: {} })).turn).toBe(0);
  });

  test('adding and removing a past forced event gives the same hashes as a new world', () => {
    const forced = createTestRecipe('earth', { forcedEvents: [{ turn: 14, kind: 'eruption', tile: 1200 }] });
    simulator.open(createTestRecipe(), { scrubs: true }).seek(40);
    const world = simulator.openOrUpdate(forced).seek(40);
    expect(world.hash()).toBe(computeHash(forced, 40));
    expect(world.hash()).not.toBe(computeHash(createTestRecipe(), 40));
    expect(world.log).toContainEqual(expect.objectContaining({ turn: 14, kind: 'eruption', tile: 1200 }));
    expect(simulator.openOrUpdate(createTestRecipe()).seek(40).hash()).toBe(computeHash(createTestRecipe(), 40));
  });

  test('heap usage is constant over edits and turns', () => {
    const measureHeapBytes = (seed, turns) =>
      simulator.open(createTestRecipe('earth', { seed, width: 24, height: 16 }), { scrubs: true }).seek(turns) &&
      simulator.kernels.heap.bytesInUse;
    const first = measureHeapBytes(1, 300);
    for (let seed = 2; seed < 8; seed++) measureHeapBytes(seed, 13);
    expect(measureHeapBytes(1, 700)).toBe(first);
    expect(simulator.world.log.length).toBeLessThanOrEqual(300);
  });
});

test("a tile's history matches its value on each turn, and does not change the world's state", () => {
  const referenceWorld = referenceSimulator.open(createTestRecipe());
  const expected = Array.from({ length: 141 }, (_, turn) => referenceWorld.seek(turn).field('temperature')[900]);
  const world = simulator.open(createTestRecipe()).seek(140);
  const { firstTurn, values } = world.getTileHistory(900);
  expect([firstTurn, ...values.temperature]).toEqual([20, ...expected.slice(20)]);
  expect(world.hash()).toBe(referenceWorld.hash());
  expect([...world.seek(30).getTileHistory(900).values.temperature]).toEqual(expected.slice(0, 31));
  expect(() => world.inspect(62 * 40)).toThrow('from 0 to 2479; received 2480');
});

test('a biome with a negative range retains the tiles whose values stay in it', () => {
  const { biomes } = createTestRecipe().environment;
  const trades = { ...biomes.at(-1), id: 'trades', tags: [], priority: 99, climate: { wind_east: [-40, -0.5] } };
  const world = simulator.open(createTestRecipe('earth', { environment: { biomes: [trades, ...biomes] } }));
  const [first, later] = [0, 150].map((turn) => world.seek(turn).computeStatistics().biomeTiles[0]);
  expect(first).toBeGreaterThan(100);
  expect(later).toBeGreaterThan(first / 2);
});

describe('the terrain system', () => {
  test('only biomes tagged is_volcanic erupt', () => {
    const listEruptionTags = (recipe) => {
      const world = simulator.open(recipe);
      return Array.from({ length: 120 }, () =>
        world
          .step()
          .filter(({ kind }) => kind === 'eruption')
          .map(({ tile }) => world.environment.biomes[world.biome[tile]].tags),
      ).flat();
    };
    const tagged = listEruptionTags(createTestRecipe());
    expect(tagged.length).toBeGreaterThan(2);
    for (const tags of tagged) expect(tags).toContain('is_volcanic');
    const biomes = createTestRecipe().environment.biomes.map((biome) => ({
      ...biome,
      tags: biome.tags.filter((tag) => tag !== 'is_volcanic'),
    }));
    expect(listEruptionTags(createTestRecipe('earth', { environment: { biomes } }))).toEqual([]);
  });

  test('a quake releases stress, which builds again', () => {
    const tile = findMaxTile(referenceSimulator.open(createTestRecipe()).field('tectonic_activity'));
    const world = simulator.open(createTestRecipe('earth', { forcedEvents: [{ turn: 1, kind: 'quake', tile }] }));
    const [before, after, later] = [0, 1, 6].map((turn) => world.seek(turn).field('tectonic_activity')[tile]);
    expect(after).toBeLessThan(0.7 * before);
    expect(later).toBeGreaterThan(after);
  });
});

test.each(Array.from({ length: 20 }, (_, index) => index + 1))(
  '500 turns of seed %i produce no NaN, extinction or rapid biome oscillation',
  (seed) => {
    const world = simulator.open(createTestRecipe('earth', { seed }));
    const extantSpeciesIds = Object.keys(world.computeStatistics().populations).filter(
      (id) => world.computeStatistics().populations[id] > 0,
    );
    const [first, canopy] = [world.biome.slice(), mean(world.field('canopy_cover'))];
    const lastChangeTurns = new Int32Array(first.length).fill(-1000);
    let [last, minBiomeDuration] = [first, Infinity];
    while (world.turn < 500) {
      world.step();
      world.biome.forEach((biome, tile) => {
        if (biome === last[tile]) return;
        minBiomeDuration = Math.min(minBiomeDuration, world.turn - lastChangeTurns[tile]);
        lastChangeTurns[tile] = world.turn;
      });
      last = world.biome.slice();
    }
    expect(world.fieldNames.filter((name) => !world.field(name).every(Number.isFinite))).toEqual([]);
    expect(extantSpeciesIds.length).toBeGreaterThan(5);
    expect(extantSpeciesIds.filter((id) => world.computeStatistics().populations[id] === 0)).toEqual([]);
    expect(minBiomeDuration).toBeGreaterThan(60);
    expect(mean(first.map((biome, tile) => Number(biome !== last[tile])))).toBeLessThan(0.1);
    expect(mean(world.field('canopy_cover')) / canopy).toBeCloseTo(1, 0.5);
  },
);

test.each(['cave', 'ether', 'magical-earth', 'silicon', 'red-planet', 'gas-giant'])(
  '%s simulates finite fields and positive biomass at each size',
  (name) => {
    for (const [width, height] of [
      [4, 4],
      [45, 30],
    ]) {
      const world = simulator.open(createTestRecipe(name, { width, height })).seek(30);
      expect(world.fieldNames.filter((field) => !world.field(field).every(Number.isFinite))).toEqual([]);
    }
    expect(mean(simulator.world.field('biomass'))).toBeGreaterThan(0);
  },
);
