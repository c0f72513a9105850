import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createTestBiome,
  computeWorldDigests,
  createTestGenerator,
  filterTiles,
  createTunedRecipe,
} from '../../../tests/support/generation';
import { createTestThreadPool } from '../../../tests/support/thread-pool';
import { readKernelBytes, createTestRecipe } from '../../../tests/support/worlds';
import { Kernels } from '../kernels/kernels';
import { WorldGenerator } from './world-generator';

const KINDS = ['earth', 'cave', 'ether', 'red-planet', 'gas-giant'];
const kernels = await Kernels.create(readKernelBytes());
const generator = await createTestGenerator();

function generateFreshDigests(recipe) {
  const freshGenerator = new WorldGenerator(kernels);
  const digests = computeWorldDigests(freshGenerator.generate(recipe));
  freshGenerator.dispose();
  return digests;
}

const withBiome = (recipe, id, change) => ({
  ...recipe,
  environment: {
    ...recipe.environment,
    biomes: recipe.environment.biomes.map((biome) => (biome.id === id ? { ...biome, ...change } : biome)),
  },
});

test.each([2, 3])(
  '%i threads give bit-identical results to one thread, at widths that are not multiples of four',
  async (threads) => {
    const pool = createTestThreadPool(threads, 0);
    const threaded = await Kernels.create(readKernelBytes(), pool);
    await pool.ready();
    const shared = new WorldGenerator(threaded);
    for (const [index, name] of KINDS.entries()) {
      const recipe = createTestRecipe(name, { width: 61 + index, height: 38 });
      expect(computeWorldDigests(shared.generate(recipe))).toEqual(generateFreshDigests(recipe));
    }
    threaded.close();
  },
);

test('after any sequence of edits and drafts, incremental generation equals fresh generation', async () => {
  const createSectionEdit = (key, values) => (recipe) => ({
    ...recipe,
    environment: { ...recipe.environment, [key]: { ...recipe.environment[key], ...values } },
  });
  const createEnvironmentEdit = (values) => (recipe) => ({
    ...recipe,
    environment: { ...recipe.environment, ...values },
  });
  const createHeights = (amount) =>
    Float32Array.from({ length: 200 }, (_, index) => 3000 * Math.sin(index * amount) - 500);
  const rule = { id: 'rule', biome: 'bog', where: {}, on_tags: [], not_on_tags: [], radius: 1, spacing: 0 };
  const edits = {
    seed: (amount) => (recipe) => ({ ...recipe, seed: Math.round(10 * amount) }),
    kind: (amount) => createSectionEdit('generator', { kind: amount < 0.5 ? 'continents' : 'caves' }),
    land: (land) => createSectionEdit('terrainFractions', { land }),
    lakes: (amount) => createSectionEdit('terrainFractions', { lakes: amount / 10 }),
    rivers: (rivers) => createSectionEdit('generator', { rivers }),
    erosion: (erosion) => createSectionEdit('generator', { erosion }),
    volcanoes: (amount) => createSectionEdit('generator', { volcanoes: Math.round(20 * amount) }),
    sun: (amount) => createSectionEdit('climate', { solar_luminosity: 0.8 + amount / 2 }),
    heights: (amount) => createSectionEdit('climate', { elevation_range_m: [0, 9000 * amount] }),
    depths: (amount) => createSectionEdit('climate', { depth_range_m: [0, 9000 * amount] }),
    radius: (amount) => createSectionEdit('climate', { radius_km: 9000 * amount }),
    steady: (amount) => createEnvironmentEdit({ hasClimate: amount < 0.5 }),
    desert: (amount) => (recipe) => withBiome(recipe, 'desert', { climate: { moisture: [0, amount] }, priority: 1 }),
    rule: (amount) => createEnvironmentEdit({ placementRules: [{ ...rule, count: Math.round(10 * amount) }] }),
    substrates: (amount) =>
      createEnvironmentEdit({ substrates: createTestRecipe().environment.substrates.slice(10 * amount) }),
    pin: (amount) => (recipe) => ({ ...recipe, pins: [{ tile: Math.round(100 * amount), biome: 'swamp' }] }),
    relief: (amount) => (recipe) => ({ ...recipe, relief: { width: 20, height: 10, heightM: createHeights(amount) } }),
    noRelief: () => (recipe) => ({ ...recipe, relief: undefined }),
  };
  let recipe = createTunedRecipe('earth', { width: 42, height: 26 });
  const names = Object.keys(edits);
  const initialBytes = kernels.heap.bytesInUse;
  const amounts = await fc.sample(fc.integer({ min: 1, max: 9 }), { seed: 4, numRuns: 2 * names.length });
  const order = [
    ...names,
    ...(await fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed: 4 }))[0],
  ];
  order.forEach((name, step) => {
    recipe = edits[name](amounts[step] / 10)(recipe);
    if (step % 3 === 0) generator.generate(recipe, { draft: true });
    expect(computeWorldDigests(generator.generate(recipe, { onPreview() {} })), name).toEqual(
      generateFreshDigests(recipe),
    );
  });
  expect(kernels.heap.bytesInUse).toBe(initialBytes);
});

test.each(['shape', 'relief', 'ground', 'climate', 'water'])(
  'after cancellation at the %s stage, generation resumes from that stage or restores the previous world',
  (cancelled) => {
    const next = createTestRecipe('earth', { seed: 8 });
    const painted = { ...next, relief: { width: 2, height: 1, heightM: Float32Array.of(-900, 900) } };
    const reportedStages = [];
    const onStage = (stage) => {
      if (reportedStages.push(stage) && stage === cancelled) throw new Error('Cancelled');
    };
    // `painted` and `next` have the same shape, so only the cancelled stage records that the river arrays were
    // overwritten.
    for (const last of cancelled === 'shape' ? [createTestRecipe()] : [painted, createTestRecipe()]) {
      generator.generate(last);
      expect(() => generator.generate(next, { onStage })).toThrow('Cancelled');
      expect(computeWorldDigests(generator.generate(last))).toEqual(generateFreshDigests(last));
    }
    reportedStages.length = 0;
    expect(() => generator.generate(next, { onStage })).toThrow('Cancelled');
    reportedStages.pop();
    expect(computeWorldDigests(generator.generate(next, { onStage: (stage) => reportedStages.push(stage) }))).toEqual(
      generateFreshDigests(next),
    );
    expect(reportedStages).toEqual(['shape', 'relief', 'ground', 'climate', 'water']);
  },
);

test('a biome edit emits a preview with the previous rivers, and reuses the coarse climate', () => {
  const recipe = createTestRecipe();
  const before = generator.generate(recipe);
  const [{ landformKey }, coarse] = [before, before.normals.coarse];
  const desert = recipe.environment.biomes.findIndex(({ id }) => id === 'desert');
  const previews = [];
  const after = generator.generate(withBiome(recipe, 'desert', { climate: {}, priority: 99 }), {
    onPreview: (world) =>
      previews.push([
        world.landformKey,
        filterTiles(world, (tile) => !world.isWater[tile] && world.biome[tile] !== desert),
      ]),
  });
  expect(previews).toEqual([[landformKey, []]]);
  expect(after.landformKey).not.toBe(landformKey);
  expect(after.normals.coarse).toBe(coarse);
});

test('a colour change returns the cached world', () => {
  const world = generator.generate(createTestRecipe());
  expect(generator.generate(withBiome(createTestRecipe(), 'desert', { color: '#123456' }))).toBe(world);
});

test('a draft applies the painted relief and reuses the coarse climate', () => {
  const recipe = createTestRecipe();
  const before = generator.generate(recipe);
  const { coarse } = before.normals;
  const sea = before.isSea.indexOf(1, 1000);
  const relief = { ...before.grid, heightM: before.heightM.with(sea, 4000) };
  const draft = generator.generate({ ...recipe, relief }, { draft: true });
  expect(draft.normals.coarse).toBe(coarse);
  expect(recipe.environment.biomes[draft.biome[sea]].tags).not.toContain('is_water');
});

test.each(KINDS)(
  "%s regenerates identically from its own relief, so a map's first stroke has no side effects",
  (name) => {
    const recipe = createTestRecipe(name);
    const world = generator.generate(recipe);
    const expected = computeWorldDigests(world);
    const relief = { ...world.grid, heightM: world.heightM.slice() };
    expect(computeWorldDigests(generator.generate({ ...recipe, relief }))).toEqual(expected);
  },
);

test('renaming every biome changes no tile', () => {
  const recipe = createTestRecipe('magical-earth');
  const reverseId = (id) => id && [...id].reverse().join('');
  const { biomes, placementRules } = recipe.environment;
  const environment = {
    ...recipe.environment,
    biomes: biomes.map((biome) => ({ ...biome, id: reverseId(biome.id) })),
    placementRules: placementRules.map((rule) => ({ ...rule, biome: reverseId(rule.biome) })),
  };
  expect(generateFreshDigests({ ...recipe, environment })).toEqual(generateFreshDigests(recipe));
});

test.each([
  [{ width: 3 }, /3×40.*4 or more/],
  [{ seed: 0.37 }, /integer.*0\.37/],
  [{ seed: 'moria' }, /integer.*moria/],
  [{ width: 2048, height: 1025 }, /2,097,152/],
  [{ height: 41, environment: { topology: 'torus' } }, /even/],
  [{ environment: { biomes: [] } }, /no biomes/],
  [{ environment: { biomes: Array.from({ length: 4097 }, (_, index) => createTestBiome(`b${index}`)) } }, /4,096/],
  [{ relief: { width: 4, height: 4, heightM: new Float32Array(3) } }, /3 heights/],
])('an invalid recipe is rejected with the cause (%#)', (changes, reason) => {
  expect(() => generator.generate(createTestRecipe('earth', changes))).toThrow(reason);
});

test.each(KINDS)('%s generates a valid world at extreme settings', (name) => {
  const extremes = [
    { width: 4, height: 4 },
    { width: 5, height: 90, environment: { topology: 'flat' } },
    { fractions: { land: 0 } },
    { fractions: { land: 1, mountains: 1, hills: 1, lakes: 1 } },
    {
      fractions: { mountains: 0, hills: 0, lakes: 0 },
      generator: { rivers: 0, volcanoes: 0, craters: 0, openness: 0 },
    },
    { generator: { plates: 2, chambers: 1, islands: 1, bands: 1, openness: 1, roughness: 1, volcanoes: 500 } },
    { climate: { elevation_range_m: [5, 5], depth_range_m: [0, 1e6] } },
  ];
  for (const extreme of extremes) {
    const recipe = createTunedRecipe(name, {
      width: 30,
      height: 20,
      ...extreme,
      environment: { hasClimate: false, ...extreme.environment },
    });
    const world = generator.generate(recipe);
    for (const [field, values] of Object.entries(world.fields)) {
      expect(
        values.every((value) => value >= 0 && value <= 1),
        `${field} of ${JSON.stringify(extreme)}`,
      ).toBe(true);
    }
    expect(Math.max(...world.biome)).toBeLessThan(recipe.environment.biomes.length);
    const land = extreme.fractions?.land;
    if (land !== undefined && name !== 'cave') expect(new Set(world.isWater)).toEqual(new Set([1 - land]));
  }
});

test.each([[[]], [['is_water']]])(
  'with one biome, tagged %j, every tile gets it and tiles of the other surface count as gaps',
  (tags) => {
    const world = generator.generate(
      createTestRecipe('earth', { environment: { biomes: [createTestBiome('only', {}, { tags })] } }),
    );
    expect(new Set(world.biome)).toEqual(new Set([0]));
    expect(world.gaps).toBe(filterTiles(world, (tile) => world.isWater[tile] !== tags.length).length);
  },
);
