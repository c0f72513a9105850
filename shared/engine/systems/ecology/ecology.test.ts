import { describe, expect, test } from 'vitest';
import {
  mean,
  createTestSimulator,
  findMaxTile,
  createTestRecipe,
  createConstantInput,
} from '../../../../tests/support/worlds';

const simulator = await createTestSimulator();
const { biomes, species } = createTestRecipe().environment;
const openEarth = (environment, rest = {}) => simulator.open(createTestRecipe('earth', { environment, ...rest }));
const openEarthWithoutTag = (tag) =>
  openEarth({ biomes: biomes.map((biome) => ({ ...biome, tags: biome.tags.filter((item) => item !== tag) })) });
const collectEvents = (world, turns) => Array.from({ length: turns }, () => world.step()).flat();
const getHerds = (world) => world.natura.fields().ecosystem.herds;

describe('vegetation', () => {
  test('after a fire, undergrowth recovers within two years and the canopy within decades', () => {
    const tile = findMaxTile(openEarth({}).field('canopy_cover'));
    const world = openEarth({}, { forcedEvents: [{ turn: 1, kind: 'ignition', tile }] });
    const [before, burnt, young, old] = [0, 1, 25, 300].map((turn) => world.seek(turn).inspect(tile).values);
    expect(burnt.fire).toBeGreaterThan(0.9);
    expect(burnt.canopy_cover).toBeLessThan(0.35 * before.canopy_cover);
    expect(burnt.quality).toBeLessThan(before.quality);
    expect(young.undergrowth).toBeGreaterThan(before.undergrowth);
    expect(young.canopy_cover).toBeLessThan(0.85 * before.canopy_cover);
    expect(old.canopy_cover).toBeGreaterThan(0.9 * before.canopy_cover);
  });

  test('fires ignite spontaneously, spread, and burn a few percent of the land per year', () => {
    const world = openEarth({});
    let [started, burnt] = [0, 0];
    while (world.turn < 120) {
      started += world.step().filter(({ kind }) => kind === 'ignition').length;
      burnt += world.field('fire').filter(Boolean).length;
    }
    expect(burnt).toBeGreaterThan(1.2 * started);
    const annualFraction = burnt / 10 / (world.computeStatistics().landFraction * world.biome.length);
    expect(annualFraction).toBeGreaterThan(0.003);
    expect(annualFraction).toBeLessThan(0.08);
  });

  test('canopy cover stays near the climax of each biome', () => {
    const world = openEarth({}).seek(240);
    const climax = Float32Array.from(world.biome, (index) => biomes[index].flora_climax.canopy);
    expect(mean(world.field('canopy_cover')) / mean(climax)).toBeGreaterThan(0.8);
    expect(mean(world.field('canopy_cover')) / mean(climax)).toBeLessThan(1.02);
  });

  test('a coupling to dieback reduces canopy cover', () => {
    const getMeanCanopy = (environment) => mean(openEarth(environment).seek(24).field('canopy_cover'));
    expect(getMeanCanopy(createConstantInput(1, 'vegetation', 'dieback'))).toBeLessThan(0.5 * getMeanCanopy({}));
  });
});

describe('tags', () => {
  test('without has_vegetation there is no canopy and no ignition', () => {
    const world = openEarthWithoutTag('has_vegetation');
    expect(collectEvents(world, 60).filter(({ kind }) => kind === 'ignition')).toEqual([]);
    expect(Math.max(...world.field('canopy_cover'))).toBe(0);
  });

  test('is_coast enables reefs and increases fish stock', () => {
    const getMeanSeaLife = (world) => ['reef_health', 'fish_stock'].map((name) => mean(world.field(name)));
    const [[reef, fish], [bareReef, bareFish]] = [
      getMeanSeaLife(openEarth({})),
      getMeanSeaLife(openEarthWithoutTag('is_coast')),
    ];
    expect([reef > 0, bareReef]).toEqual([true, 0]);
    expect(fish).toBeGreaterThan(bareFish);
  });

  test('is_water tiles have fish and no land animals', () => {
    const world = openEarth({}).seek(12);
    const inWater = Array.from(world.biome, (index) => biomes[index].tags.includes('is_water'));
    expect(Array.from(world.field('fish_stock'), Boolean)).toEqual(inWater);
    expect(world.field('wildlife').filter((value, tile) => inWater[tile] && value > 0)).toHaveLength(0);
  });

  test('is_grassland raises the quality of a tile', () => {
    expect(mean(openEarth({}).field('quality'))).toBeGreaterThan(
      mean(openEarthWithoutTag('is_grassland').field('quality')),
    );
  });

  test('is_wetland reduces dry fuel', () => {
    const getMeanFuel = (extra) =>
      mean(openEarth({ biomes: biomes.map((biome) => ({ ...biome, tags: [...biome.tags, ...extra] })) }).field('fuel'));
    expect(getMeanFuel(['is_wetland'])).toBeLessThan(0.5 * getMeanFuel([]));
  });
});

describe('animals', () => {
  test('herds move, age, breed and die, and stay under the capacity of their tiles', () => {
    const world = openEarth({});
    const first = new Map(getHerds(world).map((herd) => [herd.id, herd]));
    const kinds = new Set(collectEvents(world, 60).map(({ kind }) => kind));
    const survivors = getHerds(world).filter(({ id }) => first.has(id));
    expect([...kinds]).toEqual(expect.arrayContaining(['birth', 'death']));
    expect(survivors.filter(({ id, state }) => state.tile !== first.get(id).state.tile).length).toBeGreaterThan(
      survivors.length / 3,
    );
    expect(survivors[0].state.age - first.get(survivors[0].id).state.age).toBeCloseTo(
      5 * world.natura.clock.units.YEAR,
      0,
    );

    const capacity = Float32Array.from(world.biome, (index) => biomes[index].fauna_capacity);
    expect(world.field('wildlife').filter((value, tile) => value > capacity[tile])).toHaveLength(0);
    for (const { species: id, state } of getHerds(world)) {
      expect(state.animals).toBeLessThanOrEqual(
        species.find((item) => item.id === id).herd_size * capacity[state.tile] + 0.01,
      );
    }
  });

  test('a high harvest makes predators extinct, and the log records the turn and cause', () => {
    const world = openEarth(createConstantInput(200, 'ecosystem', 'harvest')).seek(120);
    const { turn, cause } = world.log.find(({ kind, species }) => kind === 'extinction' && species === 'wolf');
    expect(cause).toBe('hunger');
    expect(
      [turn - 1, turn].map((sampleTurn) => world.seek(sampleTurn).computeStatistics().populations.wolf > 0),
    ).toEqual([true, false]);
  });

  test('a species that warming puts outside its ranges goes extinct with cause habitat', () => {
    const frostling = {
      ...species[0],
      id: 'frostling',
      diet: 'plants',
      tags: [],
      habitat: { temperature: [0.45, 0.55] },
    };
    const world = openEarth({ ...createConstantInput(80, 'weather', 'warming'), species: [frostling] }).seek(120);
    expect(world.log).toContainEqual(expect.objectContaining({ kind: 'extinction', cause: 'habitat' }));
  });

  test('a forced birth creates a herd on the tile', () => {
    const tile = findMaxTile(openEarth({}).field('wildlife'));
    const world = openEarth({}, { forcedEvents: [{ turn: 1, kind: 'birth', tile }] }).seek(1);
    expect(world.inspect(tile).herds).toContainEqual(expect.objectContaining({ stage: 'juvenile' }));
  });

  test('cave species survive without sunlight', () => {
    const world = simulator.open(createTestRecipe('cave')).seek(300);
    expect(Object.values(world.computeStatistics().populations).every((animals) => animals > 0)).toBe(true);
    expect(Math.max(...world.field('fungi_network'))).toBeGreaterThan(0.8);
  });
});
