import { describe, expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { createTestSimulator } from '../../../tests/support/worlds';
import { EditBuilder } from '../../project/edit-builders/edit-builder';
import { getDiagnostics } from '../checks/project-checks';
import { renameEntity } from '../refactoring/rename';
import { resolveRecipe } from '../../project/recipes/resolve-recipe';
import { applyReliefBrush } from './brushes';
import { addMap, toRelief, updatePins, downsampleRelief } from './map-edits';
import { parseRecipeText, formatRecipeText } from './recipe-text';
import { ReliefWriter } from './relief-rows';
import { decodeRelief, encodeRelief } from '../../project/recipes/relief-text';

const PATH = 'games/sandbox/maps/isle.json';
const grid = { width: 16, height: 10, topology: 'cylinder' as const };
const slope = { ...grid, heightM: Float32Array.from({ length: 160 }, (_, tile) => (tile % 16) * 100 - 350) };
const createIsleMap = (overrides = {}) => ({ size: '16x10', seed: 9, relief: encodeRelief(slope), ...overrides });
const createProjectWithMap = (map, files = {}) => createTemplateProject('sandbox', { [PATH]: map, ...files });
const createGameFiles = (world, overrides = {}) => ({
  'games/sandbox/game.json': { worlds: [{ id: 'surface', environment: 'earth', ...world }], ...overrides },
});
const listMapDiagnostics = (project) => getDiagnostics(project).filter(({ file }) => file === PATH);

describe('a map file', () => {
  test('created from a generated world reproduces that world', async () => {
    const simulator = await createTestSimulator();
    const project = createTemplateProject();
    const setting = { environment: 'earth', seed: 4, width: 64, height: 40 };
    const generated = structuredClone(simulator.open(resolveRecipe(project, setting)).frame([]));
    const relief = toRelief(generated, generated.landform);
    const edit = addMap(new EditBuilder(project.files), PATH, { ...setting, relief }).build('');
    const painted = simulator.open(resolveRecipe(project.with(edit.changes), { map: 'isle' })).frame([]);
    expect(painted.landform).toEqual(generated.landform);
    expect(painted.biome).toEqual(generated.biome);
  });

  test("supplies its seed and size, and can be a pack's world", () => {
    const projectWithShippedMap = createProjectWithMap(createIsleMap(), createGameFiles({ map: 'isle' }));
    expect(resolveRecipe(projectWithShippedMap)).toMatchObject({
      seed: 9,
      width: 16,
      relief: { heightM: slope.heightM },
    });
    expect(resolveRecipe(projectWithShippedMap, { map: '' }).relief).toBeUndefined();
    expect(() => resolveRecipe(projectWithShippedMap, { map: 'ilse' })).toThrow(/did you mean `isle`/);
  });

  test('is found by its path, but not by the same file name in another directory', () => {
    const project = createProjectWithMap(createIsleMap());
    for (const map of [PATH, './maps/isle.json', `C:\\mine\\${PATH.replaceAll('/', '\\')}`]) {
      expect(resolveRecipe(project, { map }).seed).toBe(9);
    }
    expect(() => resolveRecipe(project, { map: '../downloads/isle.json' })).toThrow(/no map/);
  });

  test.each(['2x2', '2000x2000'])('is rejected at the invalid size %s', (size) => {
    expect(listMapDiagnostics(createProjectWithMap(createIsleMap({ size })))).toMatchObject([
      { severity: 'error', code: 'map-size' },
    ]);
  });

  test('keeps and reports a pin to a missing biome, and follows a rename or an alias', () => {
    const project = createProjectWithMap(createIsleMap({ pins: { atlantis: ['9,4'], desert: ['8,2'] } }));
    expect(listMapDiagnostics(project)).toMatchObject([{ severity: 'warning', code: 'pin-missing-biome' }]);
    expect(resolveRecipe(project, { map: 'isle' }).pins).toEqual([{ tile: 40, biome: 'desert' }]);

    const renamed = project.with(renameEntity(project, { kind: 'biome', id: 'desert' }, 'dunes').changes);
    expect(resolveRecipe(renamed, { map: 'isle' }).pins).toEqual([{ tile: 40, biome: 'dunes' }]);
    const aliased = createProjectWithMap(
      createIsleMap({ pins: { atlantis: ['9,4'] } }),
      createGameFiles({}, { aliases: { biomes: { atlantis: 'bog' } } }),
    );
    expect(resolveRecipe(aliased, { map: 'isle' }).pins).toEqual([{ tile: 73, biome: 'bog' }]);
  });

  test('scales its pins to a larger world', () => {
    const { pins } = resolveRecipe(createProjectWithMap(createIsleMap({ pins: { desert: ['8,2'] } })), {
      map: 'isle',
      width: 32,
      height: 20,
    });
    expect(pins!.map(({ tile }) => tile)).toEqual([144, 145, 176, 177]);
  });

  test.each(['@@@@', 'AAAA', 'AAAAAA=='])('names the line of a damaged row such as %s', (row) => {
    const project = createProjectWithMap(createIsleMap({ relief: encodeRelief(slope).with(3, row) }));
    const line =
      project.files
        .get(PATH)!
        .split('\n')
        .findIndex((text) => text.includes(`"${row}"`)) + 1;
    expect(listMapDiagnostics(project)).toMatchObject([{ code: 'damaged-relief', line }]);
    expect(() => resolveRecipe(project, { map: 'isle' })).toThrow(/Row 3/);
  });

  test('changes only in the rows that a stroke touched, and keeps its comments', () => {
    const before = `// Mine.\n${JSON.stringify(createIsleMap(), null, 2)}`;
    const heightM = slope.heightM.slice();
    const writer = new ReliefWriter(PATH, { ...grid, heightM }, true);
    const builder = new EditBuilder(new Map([[PATH, before]]));
    for (const row of [5, 6]) {
      applyReliefBrush(grid, heightM, row * 16 + 8, 'raise', { radius: 1, strength: 1 });
      writer.write(builder, [row - 1, row, row + 1]);
    }
    const after = builder.getText(PATH)!;
    expect(after.split('\n').filter((line, index) => line !== before.split('\n')[index])).toHaveLength(4);
    expect(decodeRelief(JSON.parse(after.slice(8)).relief).heightM).toEqual(heightM);
  });
});

describe('brushes', () => {
  const applyBrush = (brush, centre, start = new Float32Array(160).fill(100)) => {
    applyReliefBrush(grid, start, centre, brush, { radius: 2, strength: 0.5 });
    return start;
  };

  test('raise and lower are strongest at the centre, and wrap around the map edge', () => {
    const raised = applyBrush('raise', 64);
    expect(raised[64]).toBeGreaterThan(raised[65]);
    expect(raised[65]).toBeGreaterThan(raised[66]);
    expect([raised[79], raised[67]]).toEqual([raised[65], 100]);
    expect(applyBrush('lower', 64)[64]).toBeLessThan(0);
  });

  test('smooth spreads a spike', () => {
    const smoothed = applyBrush('smooth', 72, new Float32Array(160).with(72, 1200));
    expect(smoothed[72]).toBe(600);
    expect(smoothed[73]).toBeGreaterThan(0);
  });

  test('a tile has at most one pin', () => {
    const pins = updatePins(updatePins([], grid, [17, 18], 'bog'), grid, [18], 'desert');
    expect(updatePins(pins, grid, [17], undefined)).toEqual([{ column: 2, row: 1, biome: 'desert' }]);
  });

  test('high-resolution relief is downsampled, and low-resolution relief is unchanged', () => {
    expect([...downsampleRelief(slope, { width: 4, height: 1 }).heightM]).toEqual([-200, 200, 600, 1000]);
    const cliff = { width: 4, height: 1, heightM: Float32Array.of(-5000, 20, 30, 40) };
    expect(
      [...downsampleRelief(cliff, { width: 1, height: 1 }).heightM],
      'deep sea samples do not submerge a coast',
    ).toEqual([30]);
    expect(downsampleRelief(slope, { width: 99, height: 99 }).heightM).toEqual(slope.heightM);
  });
});

describe('a recipe as text', () => {
  const spec = {
    pack: 'sandbox',
    environment: 'earth-environment',
    map: 'isle',
    seed: 3,
    width: 16,
    height: 10,
    forcedEvents: [{ turn: 2, kind: 'storm', tile: 5 }],
  };
  const project = createProjectWithMap(createIsleMap());
  const text = formatRecipeText(project, spec, 8);

  test('is parsed after a chat client adds backticks and curly quotes', () => {
    expect(parseRecipeText(project, `try this: \`${text.replaceAll('"', '”')}\``)).toEqual({
      spec,
      turn: 8,
      caveat: undefined,
    });
  });

  test('warns of other rules or relief, but not of other colours', () => {
    const createOverriddenProject = (biome) =>
      createProjectWithMap(createIsleMap(), { 'worlds/earth/biomes.json': [{ id: 'desert', ...biome }] });
    expect(parseRecipeText(createOverriddenProject({ color: '#123456' }), text).caveat).toBeUndefined();
    expect(parseRecipeText(createOverriddenProject({ priority: 77 }), text).caveat).toMatch(/may differ/);
    expect(
      parseRecipeText(createProjectWithMap(createIsleMap({ relief: encodeRelief(slope).slice(1) })), text).caveat,
    ).toMatch(/may differ/);
  });

  test('is rejected when truncated, or when its map is missing', () => {
    expect(() => parseRecipeText(project, text.slice(0, 40))).toThrow(/Invalid recipe/);
    expect(() => parseRecipeText(createTemplateProject(), text)).toThrow(/no map `isle`/);
  });
});
