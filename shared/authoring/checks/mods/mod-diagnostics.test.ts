import { describe, expect, test } from 'vitest';
import { createModProject, exportPack, mountZip } from '../../../../tests/support/mods';
import { toFileChanges, createTemplateProject } from '../../../../tests/support/builtin-content';
import { getDiagnostics } from '../project-checks';

const BASE = mountZip(exportPack(createTemplateProject()));
const BIOMES = 'games/mine/data/biomes.json';
const MANIFEST = 'worlds/earth/manifest.json';
const RECOLORED = ['tundra', 'bog', 'savanna'].map((id) => ({ id, color: '#112233' }));

/** Returns each distinct diagnostic code with its file and the text of its line. */
const listReportedLines = (project) => [
  ...new Set(
    getDiagnostics(project).map(
      ({ code, file, line }) => `${code} ${file} ${project.files.get(file).split('\n')[line - 1].trim()}`,
    ),
  ),
];

describe('a diagnostic that a mod causes in a file of its base', () => {
  test('is reported at the subscription that leaves a gap', () => {
    const mod = createModProject('mine', {
      ...BASE,
      [BIOMES]: [{ id: 'deep_ocean', color: '#112233' }],
      [MANIFEST]: { name: 'Peaks', subscribes: ['aquatic', 'elevated'], description: 'No lowlands.' },
    });
    expect(listReportedLines(mod)).toContain(`climate-gap ${MANIFEST} "subscribes": [`);
    expect(getDiagnostics(mod).filter(({ file }) => file !== MANIFEST)).toEqual([]);
  });

  test('is reported at the excluded id that causes it', () => {
    const mod = createModProject(
      'mine',
      { ...BASE, [BIOMES]: RECOLORED },
      { excludes: { biomes: ['pond', 'desert'] } },
    );
    expect(listReportedLines(mod)).toEqual(['climate-gap games/mine/game.json "desert"']);
  });

  test('is reported at the biome that hides another, although an earlier entry extends a later one', () => {
    const biomes = [
      { id: 'child', extends: 'parent', priority: 99, climate: { slope: [0.95, 1] } },
      ...RECOLORED,
      { id: 'parent', name: 'Parent', priority: 98, climate: { slope: [0.9, 1] } },
      { id: 'dunes', extends: 'desert', priority: 50 },
      { id: 'deep_ocean', color: '#112233' },
    ];
    const mod = createModProject('mine', { ...BASE, [BIOMES]: biomes });
    expect(listReportedLines(mod)).toEqual([`hidden-biome ${BIOMES} "id": "dunes",`]);
    expect(getDiagnostics(mod)[0].message).toMatch(/^`desert` can never appear.*sandbox-1\.0\.0\.zip/);
  });

  test("is reported at the mod's line if it is an error, with no replacement for the base's text", () => {
    const base = createTemplateProject('sandbox', {
      'worlds/earth/biomes.json': [{ id: 'heath', extends: 'bog', priority: 9, climate: { slope: [0.9, 1] } }],
    });
    const mod = createModProject('mine', { ...mountZip(exportPack(base)), [MANIFEST]: { subscribes: ['aquatic'] } });
    expect(listReportedLines(mod)).toEqual([`unknown-biome ${MANIFEST} "subscribes": [`]);
    expect(getDiagnostics(mod)[0].replacement).toBeUndefined();
  });

  test('follows its line through edits, and can be waived', () => {
    const dunes = { id: 'dunes', extends: 'desert', priority: 50 };
    const mod = createModProject('mine', { ...BASE, [BIOMES]: [dunes] });
    expect(getDiagnostics(mod)).toHaveLength(1);
    const edited = mod.with(toFileChanges({ [BIOMES]: [...RECOLORED, dunes] }));
    expect(listReportedLines(edited)).toEqual([`hidden-biome ${BIOMES} "id": "dunes",`]);
    const waivers = [{ code: 'hidden-biome', file: BIOMES, about: '`desert`', reason: 'Replaced.' }];
    expect(getDiagnostics(edited.with(toFileChanges({ 'hexloom.json': { waivers } })))).toEqual([]);
  });
});

test("a base's own warnings are not reported to a mod's author", () => {
  const base = createTemplateProject('sandbox', {
    'worlds/earth/biomes.json': [{ id: 'dunes', extends: 'desert', priority: 50 }],
  });
  expect(getDiagnostics(base)).toMatchObject([{ code: 'hidden-biome' }]);
  expect(getDiagnostics(createModProject('mine', { ...mountZip(exportPack(base)), [BIOMES]: RECOLORED }))).toEqual([]);
});
