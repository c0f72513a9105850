import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createProjectFromFiles, createTemplateProject } from '../../tests/support/builtin-content';
import { BiomeRegistry } from '../content/worlds/biome-registry';
import { Project } from './project';
import { getDiagnostics } from '../authoring/checks/project-checks';

const findBiome = (project, id, environment?) =>
  project.environment(environment).biomes.find(({ value }) => value.id === id);
const listDiagnosticCodes = (project) => getDiagnostics(project).map(({ code }) => code);

const LAYERS = {
  'worlds/collections/wet/biomes.json': [
    {
      id: 'bog',
      name: 'Bog',
      color: '#111111',
      tags: ['is_wetland', 'cold'],
      climate: { moisture: [0, 1], temperature: [0, 1] },
      yields: { food: 1 },
    },
    { id: 'sea', name: 'Sea', tags: ['is_water'] },
  ],
  'worlds/home/manifest.json': { id: 'home-environment', subscribes: ['biomes/wet'] },
  'worlds/away/manifest.json': { subscribes: ['wet'] },
  'games/g/game.json': {
    worlds: [
      { id: 'one', environment: 'home' },
      { id: 'two', environment: 'away' },
    ],
  },
};

describe('override precedence', () => {
  test('each layer overrides per field, and every value has a source location', () => {
    const project = createProjectFromFiles({
      ...LAYERS,
      'worlds/home/biomes.json':
        '{ "biomes": [\n{ "id": "bog",\n"color": "#222222", "tags_remove": ["cold"], "climate": { "moisture": [0.1, 1] } }] }',
      'worlds/home/climate_spec.json': { thresholds: { damp: 0.4 }, biomes: { bog: { moisture: ['damp', 1] } } },
      'games/g/data/biomes.json': [
        { id: 'bog', tags_add: ['haunted'], yields: { gold: 2 }, climate: { temperature: null } },
      ],
    });
    const bog = findBiome(project, 'bog');
    expect(bog.value).toMatchObject({
      name: 'Bog',
      color: '#222222',
      tags: ['is_wetland', 'haunted'],
      yields: { food: 1, gold: 2 },
    });
    expect(bog.value.climate).toEqual({ moisture: [0.4, 1] });
    expect(bog.findOrigin(['color'])).toMatchObject({
      file: 'worlds/home/biomes.json',
      line: 3,
      column: 10,
      layer: 'environment',
    });
    expect(bog.findOrigin(['name'])).toMatchObject({ layer: 'collection', owner: 'wet', path: [0, 'name'] });
    expect(bog.findOrigin(['priority'])).toBeUndefined();
    expect(bog.listOrigins(['climate', 'moisture']).map(({ value }) => value)).toEqual([
      ['damp', 1],
      [0.1, 1],
      [0, 1],
    ]);
    expect(findBiome(project, 'bog', 'away').value).toMatchObject({
      color: '#111111',
      tags: ['is_wetland', 'cold', 'haunted'],
    });
  });

  test('the later of two collections takes precedence, with a warning that names both', () => {
    const createProjectWithOrder = (subscribes) =>
      createProjectFromFiles({
        ...LAYERS,
        'worlds/collections/moor/biomes.json': [{ id: 'bog', color: '#333333' }],
        'worlds/home/manifest.json': { subscribes },
      });
    expect(findBiome(createProjectWithOrder(['wet', 'moor']), 'bog').value.color).toBe('#333333');
    expect(findBiome(createProjectWithOrder(['moor', 'wet']), 'bog').value.color).toBe('#111111');
    const conflict = getDiagnostics(createProjectWithOrder(['wet', 'moor'])).find(
      ({ code }) => code === 'collection-clash',
    );
    expect(conflict.message).toMatch(/`wet`.*`moor`/);
  });

  test('extends is resolved after overrides, even of an excluded biome', () => {
    const project = createProjectFromFiles({
      ...LAYERS,
      'worlds/home/manifest.json': { subscribes: ['wet'], excludes: ['bog'] },
      'worlds/home/biomes.json': [{ id: 'fen', extends: 'bog', tags_add: ['reedy'] }],
      'games/g/data/biomes.json': [{ id: 'bog', color: '#444444' }],
    });
    const fen = findBiome(project, 'fen');
    expect(fen.value).toMatchObject({ name: 'fen', color: '#444444', tags: ['is_wetland', 'cold', 'reedy'] });
    expect(fen.findOrigin(['color'])).toMatchObject({ layer: 'pack', inheritedFrom: 'bog' });
    expect(findBiome(project, 'bog')).toBeUndefined();
  });

  test('an `extends` cycle is an error that lists the cycle', () => {
    const project = createProjectFromFiles({
      ...LAYERS,
      'worlds/home/biomes.json': [
        { id: 'a', extends: 'b' },
        { id: 'b', extends: 'a' },
      ],
    });
    expect(getDiagnostics(project).find(({ code }) => code === 'extends-cycle').message).toContain('a → b → a');
  });

  test("a pack's new biome is added to the first world, unless it sets `environments`", () => {
    const project = createProjectFromFiles({
      ...LAYERS,
      'games/g/data/biomes.json': [
        { id: 'here', name: 'H' },
        { id: 'there', name: 'T', environments: ['away'] },
      ],
    });
    const listBiomeIds = (name) => project.environment(name).biomes.map(({ value }) => value.id);
    expect([listBiomeIds('one'), listBiomeIds('two')]).toEqual([
      ['bog', 'sea', 'here'],
      ['bog', 'sea', 'there'],
    ]);
  });

  test('an override for an unsubscribed collection is ignored and does not become a biome', () => {
    const project = createProjectFromFiles({
      ...LAYERS,
      'worlds/home/manifest.json': {},
      'worlds/home/biomes.json': [{ id: 'bog', name: 'Mire', color: '#222222' }],
    });
    expect(project.environment().biomes).toEqual([]);
    expect(listDiagnosticCodes(project)).toContain('idle-override');
  });

  test('a pack overrides climate parameters for all environments or for one, and null disables the climate', () => {
    const project = createProjectFromFiles({
      ...LAYERS,
      'worlds/home/climate_params.json': { radius_km: 3000, axial_tilt_deg: 5 },
      'worlds/away/climate_params.json': 'null',
      'games/g/data/climate_params.json': { axial_tilt_deg: 10, environments: { home: { solar_luminosity: 0.5 } } },
    });
    expect(project.environment('home').environment).toMatchObject({
      hasClimate: true,
      climate: { radius_km: 3000, axial_tilt_deg: 10, solar_luminosity: 0.5 },
    });
    expect(project.environment('away').environment).toMatchObject({
      hasClimate: false,
      climate: { solar_luminosity: 1 },
    });
  });

  test.each([
    ['null', [false, false]],
    [{ environments: { home: null } }, [false, false]],
    [{ environments: { away: { radius_km: 900 } } }, [true, true]],
  ])("the pack's %j determines which environments have a climate", (packParams, expected) => {
    const project = createProjectFromFiles({
      ...LAYERS,
      'worlds/away/climate_params.json': 'null',
      'games/g/data/climate_params.json': packParams,
    });
    expect(getDiagnostics(project).filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(['home', 'away'].map((name) => project.environment(name).environment.hasClimate)).toEqual(expected);
  });

  test('ids such as __proto__ are ordinary ids', () => {
    const project = createProjectFromFiles({
      ...LAYERS,
      'worlds/home/biomes.json':
        '[{ "id": "__proto__", "name": "P", "tags": ["constructor"], "__proto__": { "polluted": 1 } }]',
      'worlds/home/climate_spec.json': '{ "biomes": { "__proto__": { "slope": [0, 0.5] } } }',
    });
    const { value } = findBiome(project, '__proto__');
    expect(value.climate).toEqual({ slope: [0, 0.5] });
    expect([value.polluted, {}.polluted, JSON.stringify(value).includes('"__proto__":{"polluted":1}')]).toEqual([
      undefined,
      undefined,
      true,
    ]);
  });

  test('the result is independent of file order', async () => {
    const project = createTemplateProject();
    await fc.assert(
      fc.property(fc.shuffledSubarray([...project.files], { minLength: project.files.size }), (files) => {
        expect(new Project({ files: new Map(files) }).environment().environment).toEqual(
          project.environment().environment,
        );
      }),
      { seed: 3, numRuns: 5 },
    );
  });

  test('each field comes from the last layer that sets it', async () => {
    const paths = ['worlds/collections/wet/biomes.json', 'worlds/home/biomes.json', 'games/g/data/biomes.json'];
    const patch = fc.record({ priority: fc.nat(9), cost: fc.nat(9) }, { requiredKeys: [] });
    await fc.assert(
      fc.property(fc.tuple(patch, patch, patch), (patches) => {
        const bog = findBiome(
          createProjectFromFiles({
            ...LAYERS,
            ...Object.fromEntries(paths.map((path, index) => [path, [{ id: 'bog', ...patches[index] }]])),
          }),
          'bog',
        );
        for (const [key, fallback] of [
          ['priority', 0],
          ['cost', undefined],
        ]) {
          const last = patches.findLastIndex((candidate) => key in candidate);
          expect([bog.value[key], bog.findOrigin([key])?.file]).toEqual([
            patches[last]?.[key] ?? fallback,
            paths[last],
          ]);
        }
      }),
      { seed: 4, numRuns: 60 },
    );
  });
});

describe('BiomeRegistry', () => {
  test('looks up biomes by tag, including runtime biomes', () => {
    const registry = BiomeRegistry.forEnvironment(createTemplateProject(), 'earth-environment');
    expect([
      registry.hasTag('lake', 'is_water'),
      registry.hasTag('desert', 'is_water'),
      registry.hasTag('nowhere', 'is_water'),
    ]).toEqual([true, false, false]);
    expect(registry.getTags('ice')).toEqual(['is_frozen', 'is_water']);
    expect(registry.getBiomesWithTag('is_volcanic')).toEqual(['volcanic']);
  });

  test('has one instance per environment', () => {
    const project = createProjectFromFiles(LAYERS);
    const home = BiomeRegistry.forEnvironment(project);
    home.registerRuntimeBiome('slush', ['is_water']);
    expect(BiomeRegistry.forEnvironment(project, 'home-environment').getBiomesWithTag('is_water')).toEqual([
      'sea',
      'slush',
    ]);
    expect(home.forEnvironment('away').getBiomesWithTag('is_water')).toEqual(['sea']);
  });
});
