import { describe, expect, test } from 'vitest';
import { createLens, createModProject, exportPack, loadGame, mountZip } from '../../../tests/support/mods';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { filterLensesByMask, createLayerMask } from '../../gameplay/lenses/layer-mask';
import { findFreeLayerBit } from '../../content/schemas/lens-schema';
import { getDiagnostics } from '../../authoring/checks/project-checks';

const baseZip = exportPack(createTemplateProject());
const BASE = mountZip(baseZip);
const exportMod = (id, files = {}, game = {}) => exportPack(createModProject(id, { ...BASE, ...files }, game));
const exportBiomeMod = (id, biomes, game = {}) => exportMod(id, { [`games/${id}/data/biomes.json`]: biomes }, game);

function getLoadErrors(base, mods) {
  try {
    loadGame(base, mods);
    return [];
  } catch (error) {
    return error.diagnostics;
  }
}

describe('goals and playtests', () => {
  const noDesert = exportMod('wet', {}, { excludes: { biomes: ['desert'] } });

  test('do not stop a game whose mod excludes a biome that a goal measures', async () => {
    const pack = loadGame(baseZip, [noDesert]);
    const world = await pack.openWorld({ width: 24, height: 16 });
    expect(world.environment.biomes.map(({ id }) => id)).not.toContain('desert');
    expect(pack.warnings.filter(({ file }) => file.endsWith('goals.json'))).toEqual([]);
  });

  test("are warnings in the game's project when a mod in its load order invalidates them", () => {
    const project = createTemplateProject('sandbox', {
      ...mountZip(noDesert),
      'hexloom.json': { load_order: ['wet'] },
    });
    expect(getDiagnostics(project).filter(({ file }) => file.endsWith('goals.json'))).toMatchObject([
      { severity: 'warning', code: 'unknown-biome', message: expect.stringContaining('`wet`') },
    ]);
    expect(exportPack(project)).toEqual(baseZip);
  });

  test("remain errors in the game's project when they are invalid without the mod", () => {
    const project = createTemplateProject('sandbox', {
      ...mountZip(noDesert),
      'hexloom.json': { load_order: ['wet'] },
      'games/sandbox/goals.json': [{ id: 'unbounded', measure: 'land_share' }],
    });
    expect(getDiagnostics(project)).toContainEqual(
      expect.objectContaining({ severity: 'error', code: 'goal-without-bounds' }),
    );
  });

  test("of a mod, and its excludes, may name a biome that the player's base no longer has", () => {
    const heath = { 'worlds/earth/biomes.json': [{ id: 'heath', extends: 'bog', priority: 9 }] };
    const olderBase = mountZip(exportPack(createTemplateProject('sandbox', heath)));
    const goals = [{ id: 'some_heath', measure: 'biome_share', biome: 'heath', min: 0.01 }];
    const mods = [
      exportMod('measures', { ...olderBase, 'games/measures/goals.json': goals }),
      exportMod('removes', olderBase, { excludes: { biomes: ['heath'] } }),
    ];
    expect(getLoadErrors(baseZip, mods)).toEqual([]);
    const project = createTemplateProject('sandbox', { ...mountZip(mods[0]), ...mountZip(mods[1]) });
    expect(getDiagnostics(project)).toEqual([]);
  });
});

describe('layer bits', () => {
  const baseLenses = loadGame(baseZip).lenses;
  const findFreeBit = (...usedBits) => findFreeLayerBit([...baseLenses, createLens('used', usedBits)]);
  const firstBit = findFreeBit();
  const secondBit = findFreeBit(firstBit);
  const thirdBit = findFreeBit(firstBit, secondBit);
  const createLensFile = (id, bit) => ({
    [`games/${id}/lenses.json`]: [
      createLens(`${id}_lens`, [bit], { data_sources: [{ channel: 'r', field: 'temperature', bit }] }),
    ],
  });
  const exportLensMod = (id, bit) => exportMod(id, createLensFile(id, bit));
  const [red, blue] = [exportLensMod('red', firstBit), exportLensMod('blue', firstBit)];

  test.each([
    ['red', 'blue', [red, blue]],
    ['blue', 'red', [blue, red]],
  ])('stay with %s and are reassigned for %s, which loads later', (earlier, later, mods) => {
    const pack = loadGame(baseZip, mods);
    expect(filterLensesByMask(pack.lenses, createLayerMask([firstBit]))).toMatchObject([{ id: `${earlier}_lens` }]);
    expect(filterLensesByMask(pack.lenses, createLayerMask([secondBit]))).toMatchObject([
      { id: `${later}_lens`, rendering: { layer_bits: [secondBit], data_sources: [{ bit: secondBit }] } },
    ]);
    expect(pack.reassignedLayerBits).toEqual([
      { mod: later, lens: `${later}_lens`, requestedBit: firstBit, assignedBit: secondBit },
    ]);
    expect(pack.warnings).toMatchObject([{ code: 'lens-bit-reassigned' }]);
  });

  test('are never reassigned to a bit that a later mod requests', () => {
    const pack = loadGame(baseZip, [red, blue, exportLensMod('green', secondBit)]);
    expect(pack.reassignedLayerBits).toMatchObject([{ mod: 'blue', assignedBit: thirdBit }]);
  });

  test("are reassigned when a newer base takes the mod's bit", () => {
    const newerBase = exportPack(createTemplateProject('sandbox', createLensFile('sandbox', firstBit)));
    expect(loadGame(newerBase, [red]).reassignedLayerBits).toMatchObject([{ mod: 'red', assignedBit: secondBit }]);
  });

  test("remain an error for a mod's author when its base uses the bit", () => {
    const mod = createModProject('red', { ...BASE, ...createLensFile('red', baseLenses[0].rendering.layer_bits[0]) });
    expect(getDiagnostics(mod)).toMatchObject([{ severity: 'error', code: 'lens-bit-clash' }]);
  });

  test('give an error that names both mods when none is free', () => {
    const usedBits = baseLenses.flatMap(({ rendering }) => rendering.layer_bits);
    const freeBits = [...Array(32).keys()].filter((bit) => !usedBits.includes(bit));
    const all = exportMod('all', { 'games/all/lenses.json': [createLens('wide', freeBits)] });
    expect(getLoadErrors(baseZip, [all, red])).toMatchObject([
      { code: 'lens-bit-clash', message: expect.stringContaining('`all` and `red`') },
    ]);
  });
});

describe('mods that load alone but not together', () => {
  const neutral = exportBiomeMod('neutral', [{ id: 'tundra', color: '#112233' }]);
  const subscribes = ['aquatic', 'elevated'];
  const exportEnvironmentMod = (id, directory) =>
    exportMod(
      id,
      { [`worlds/${directory}/manifest.json`]: { id: 'moon', subscribes } },
      { worlds: [{ id: directory, environment: directory }] },
    );

  test.each([
    [
      'unknown-biome',
      exportMod('first', { 'worlds/earth/manifest.json': { subscribes } }),
      exportBiomeMod('second', [{ id: 'ash', name: 'Ash', extends: 'desert' }]),
    ],
    [
      'extends-cycle',
      exportBiomeMod('first', [{ id: 'bog', extends: 'desert' }]),
      exportBiomeMod('second', [{ id: 'desert', extends: 'bog' }]),
    ],
    ['duplicate-id', exportEnvironmentMod('first', 'luna'), exportEnvironmentMod('second', 'selene')],
  ])('give %s with both ids and no other', (code, first, second) => {
    expect([getLoadErrors(baseZip, [first]), getLoadErrors(baseZip, [second])]).toEqual([[], []]);
    const errors = getLoadErrors(baseZip, [first, neutral, second]);
    expect(errors).toMatchObject([{ code, message: expect.stringContaining('`first` and `second`') }]);
    expect(errors[0].message).not.toContain('neutral');
  });
});

test('a mod of two games loads over one with the other among the mods', () => {
  const library = createTemplateProject('empty', { 'games/game/data/units.json': { scout: 1 } });
  const libraryZip = exportPack(library);
  const bridge = exportMod('bridge', mountZip(libraryZip), { dependencies: { sandbox: '*', game: '*' } });
  expect(loadGame(baseZip, [libraryZip, bridge]).data('units')).toEqual({ scout: 1 });
  expect(() => loadGame(baseZip, [libraryZip])).toThrow('is not a mod');
});
