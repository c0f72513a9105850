import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLens, createModProject, exportPack, loadGame, mountZip } from '../../../tests/support/mods';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { readBundle } from '../../authoring/bundles/read-bundle';
import { isErrorDiagnostic, UserError } from '../../base/diagnostics/diagnostic';
import { loadExportedBundle } from '../../authoring/bundles/reopen';
import { findFreeLayerBit } from '../../content/schemas/lens-schema';
import { getDiagnostics } from '../../authoring/checks/project-checks';

const baseZip = exportPack(createTemplateProject());
const BASE = mountZip(baseZip);
const basePack = loadGame(baseZip);

// The name set is small, so that two mods often modify the same entity.
const biomeId = fc.constantFrom('desert', 'bog', 'tundra', 'sea_ice');
const techId = fc.constantFrom(...basePack.techs.slice(0, 4).map(({ id }) => id));
const collections = ['aquatic', 'arctic', 'temperate', 'tropical', 'elevated', 'wetland', 'special'];
const createList = (entry) =>
  fc.uniqueArray(entry, { minLength: 1, maxLength: 2, selector: (item) => item.id ?? item });
const createPartial = (properties) => fc.record(properties, { requiredKeys: [] });
const createEntry = (id, properties) => fc.record({ id, ...properties }, { requiredKeys: ['id'] });

const modContent = createPartial({
  excludes: createPartial({
    biomes: createList(biomeId),
    techs: createList(techId),
    lenses: createList(fc.constantFrom('temperature', 'rivers')),
  }),
  aliases: fc.record({ biomes: fc.dictionary(biomeId, fc.oneof(biomeId, fc.constant('')), { maxKeys: 1 }) }),
  biomes: createList(
    createEntry(fc.oneof(biomeId, fc.constant('ash')), {
      extends: biomeId,
      priority: fc.nat(9),
      climate: fc.constantFrom({ temperature: [0.35, 'permanent_pack_ice'] }, { moisture: [0, 0.2] }),
    }),
  ),
  techs: createList(fc.record({ id: techId, requires: fc.array(techId, { maxLength: 1 }) })),
  lens: fc.record({
    id: fc.constantFrom('heat', 'glow'),
    bit: fc.constantFrom(findFreeLayerBit(basePack.lenses), 31),
    unlock: fc.oneof(fc.constant('innate'), fc.record({ tech: techId })),
  }),
  manifest: createPartial({
    subscribes: fc.subarray(collections, { minLength: 5 }),
    excludes: createList(biomeId),
    topology: fc.constantFrom('torus', 'flat'),
  }),
  threshold: fc.constantFrom(0.3, 0.45),
  size: fc.constantFrom('24x15', '24x16'),
  goal: biomeId,
});

function createRandomMod(id, { excludes, aliases, biomes, techs, lens, manifest, threshold, size, goal }) {
  const files = {
    [`games/${id}/data/biomes.json`]: biomes,
    [`games/${id}/data/techs.json`]: techs,
    [`games/${id}/lenses.json`]: lens && [{ ...createLens(lens.id, [lens.bit]), unlock: lens.unlock }],
    [`games/${id}/goals.json`]: goal && [{ id: 'rare', measure: 'biome_share', biome: goal, of: 'all', max: 0.5 }],
    'worlds/earth/manifest.json': manifest,
    'worlds/earth/climate_spec.json': threshold && { thresholds: { permanent_pack_ice: threshold } },
  };
  const worlds = size && [{ id: 'surface', environment: 'earth', size }];
  return createModProject(id, { ...BASE, ...files }, { excludes, aliases, worlds });
}

test('a mod that validates exports and loads, alone and in pairs, or the error names both mods', async () => {
  const mods = (await fc.sample(modContent, { seed: 13, numRuns: 60 })).flatMap((content, index) => {
    const id = `mod${index}`;
    const project = createRandomMod(id, content);
    if (getDiagnostics(project).some(isErrorDiagnostic)) return [];
    const zip = exportPack(project);
    loadExportedBundle(readBundle(zip), project, id);
    expect(loadGame(baseZip, [zip]).recipe().environment.biomes).toEqual(project.environment().environment.biomes);
    return [{ id, zip }];
  });
  expect(mods.length).toBeGreaterThan(15);

  const counts = { loaded: 0, reassigned: 0, rejected: 0 };
  const modPair = fc.shuffledSubarray(mods, { minLength: 2, maxLength: 2 });
  for (const [first, second] of await fc.sample(modPair, { seed: 13, numRuns: 80 })) {
    let pack;
    try {
      pack = loadGame(baseZip, [first.zip, second.zip]);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      expect(error.diagnostics).not.toEqual([]);
      for (const { message } of error.diagnostics) expect(message).toContain(`\`${first.id}\` and \`${second.id}\``);
      counts.rejected++;
      continue;
    }
    const layerBits = pack.lenses.flatMap(({ rendering }) => rendering.layer_bits);
    expect(new Set(layerBits).size).toBe(layerBits.length);
    if (pack.reassignedLayerBits.length > 0) counts.reassigned++;
    if (counts.loaded++ % 10 === 0) (await pack.openWorld({ width: 24, height: 16 })).step();
  }
  // The sample must reach each outcome.
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
});
