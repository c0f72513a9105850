import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../../tests/support/builtin-content';
import { mean, createTestSimulator, findMaxTile, createTestRecipe } from '../../../../tests/support/worlds';
import { getNeighbour, listTilesWithin } from '../../../base/hex/hex-grid';
import { resolveRecipe } from '../../../project/recipes/resolve-recipe';

const simulator = await createTestSimulator();
const openMagicalWorld = (overrides = {}) =>
  simulator.open(createTestRecipe('magical-earth', { width: 96, height: 60, ...overrides }));
const listTilesWithTag = (world, tag) =>
  [...world.biome.keys()].filter((tile) => world.environment.biomes[world.biome[tile]].tags.includes(tag));

test('magic systems run only if the manifest lists them', () => {
  expect(simulator.open(createTestRecipe()).field('mana')).toBeUndefined();
  expect(openMagicalWorld({ environment: { systems: ['essence'] } }).fieldNames).toContain('life_force');
  expect(simulator.world.fieldNames).not.toContain('mana');
});

test('ley lines connect nodes and carry mana', () => {
  const world = openMagicalWorld().seek(12);
  const nodes = world.natura.fields().mana.nodes;
  expect(nodes.length).toBeGreaterThan(4);
  expect(listTilesWithTag(world, 'is_mana_node')).toEqual(expect.arrayContaining(nodes));
  const lineTiles = [...world.biome.keys()].filter(
    (tile) => world.field('ley_line')[tile] > 0.35 && !nodes.includes(tile),
  );
  expect(lineTiles.length).toBeGreaterThan(100);
  for (const start of lineTiles) {
    let [tile, steps] = [start, 0];
    do tile = getNeighbour(world.grid, tile, world.field('ley_direction')[tile]);
    while (!nodes.includes(tile) && world.field('ley_line')[tile] > 0.35 && ++steps < 200);
    expect(nodes).toContain(tile);
  }
  const onLines = world.field('mana').filter((_, tile) => world.field('ley_line')[tile] > 0.35);
  expect(mean(onLines)).toBeGreaterThan(2.5 * mean(world.field('mana')));
});

test('a surge creates a mana storm that then dissipates', () => {
  const lowManaTile = findMaxTile(
    openMagicalWorld()
      .field('mana')
      .map((value) => -value),
  );
  const world = openMagicalWorld({ forcedEvents: [{ turn: 1, kind: 'mana_surge', tile: lowManaTile }] });
  const [initialStorm, finalStorm] = [1, 36].map((turn) => world.seek(turn).field('mana_storm')[lowManaTile]);
  expect([initialStorm, finalStorm < 0.05]).toEqual([1, true]);
});

test('corruption spreads from an outbreak, changes the biome, and recedes', () => {
  const start = openMagicalWorld();
  const isClean = (tile) => start.field('corruption')[tile] === 0 && !start.generated.fixed[tile];
  const tile = findMaxTile(
    start
      .field('canopy_cover')
      .map((trees, candidateTile) => (listTilesWithin(start.grid, candidateTile, 1).every(isClean) ? trees : 0)),
  );
  const world = openMagicalWorld({ forcedEvents: [{ turn: 1, kind: 'outbreak', tile }] });
  const adjacentTile = getNeighbour(world.grid, tile, 0);
  const years = Array.from({ length: 45 }, (_, year) => {
    const { values, tags } = world.seek(12 * year).inspect(tile);
    return {
      ...values,
      blighted: tags.includes('is_corrupted'),
      adjacentCorruption: world.field('corruption')[adjacentTile],
    };
  });
  expect(years[4].adjacentCorruption).toBeGreaterThan(0.25);
  expect(years[4].death_force).toBeGreaterThan(0.7);
  expect(years[4].life_force).toBeLessThan(0.3 * years[0].life_force);
  expect(years.some(({ blighted }) => blighted)).toBe(true);
  expect(years.slice(10).some(({ blighted, corruption }) => !blighted && corruption < 0.3)).toBe(true);
});

test('is_purifying blocks corruption', () => {
  const [tile] = listTilesWithTag(openMagicalWorld(), 'is_purifying');
  const world = openMagicalWorld({
    forcedEvents: [{ turn: 1, kind: 'outbreak', tile: getNeighbour(simulator.world.grid, tile, 0) }],
  });
  expect(world.seek(48).field('corruption')[tile]).toBe(0);
});

test("a plane steps with its base world and reads that world's fields", async () => {
  const project = createTemplateProject('full-magic');
  const size = { width: 48, height: 30 };
  const surface = (await createTestSimulator()).open(resolveRecipe(project, size)).seek(20);
  const recipe = resolveRecipe(project, { environment: 'ether', ...size });
  const plane = simulator.open(recipe).seek(20);
  expect(plane.field('world.temperature')).toEqual(surface.field('temperature'));
  const coupled = mean(plane.field('corruption'));
  expect(coupled).toBeGreaterThan(
    mean(
      simulator
        .open({ ...recipe, overlays: undefined })
        .seek(20)
        .field('corruption'),
    ),
  );
});
