// Benchmarks validation of a project far larger than any template: 5,000 biomes in 200 collections, used by two
// environments.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mulberry32 } from '../../shared/engine/natura/random';
import { getDiagnostics } from '../../shared/authoring/checks/project-checks';
import { runHexloomJson, createTemporaryDirectory } from '../support/cli';
import { toFileChanges, createProjectFromFiles } from '../support/builtin-content';
import { runBenchmark } from './bench';

const [COLLECTION_COUNT, BIOMES_PER_COLLECTION] = [200, 25];
const random = mulberry32(1);
const roundToThousandths = (value: number) => Math.round(value * 1000) / 1000;

function createRandomRange(width: number) {
  const low = random() * (1 - width);
  return [roundToThousandths(low), roundToThousandths(low + width)];
}

const createRandomBiome = (id: string) => ({
  id,
  name: id,
  color: '#6a8f4e',
  tags: [random() < 0.2 ? 'is_water' : 'has_vegetation'],
  climate: { temperature: createRandomRange(0.1), moisture: createRandomRange(0.1), elevation: createRandomRange(0.3) },
  flora_climax: { canopy: roundToThousandths(random()), undergrowth: roundToThousandths(random()) },
  yields: { food: 1 },
});

const names = Array.from({ length: COLLECTION_COUNT }, (_, index) => `set${index}`);
const getCollectionPath = (name: string) => `worlds/collections/${name}/biomes.json`;
const collections = names.map((name) =>
  Array.from({ length: BIOMES_PER_COLLECTION }, (_, biomeIndex) => createRandomBiome(`${name}_${biomeIndex}`)),
);
let project = createProjectFromFiles({
  ...Object.fromEntries(names.map((name, index) => [getCollectionPath(name), { biomes: collections[index] }])),
  'worlds/north/manifest.json': { subscribes: names.slice(0, 120) },
  'worlds/south/manifest.json': { subscribes: names.slice(80) },
});

const directory = createTemporaryDirectory();
for (const [path, text] of project.files) {
  mkdirSync(dirname(join(directory, path)), { recursive: true });
  writeFileSync(join(directory, path), text);
}
await runBenchmark('validate 5,000 biomes in 200 files', { targetMs: 1500 }, () =>
  runHexloomJson('validate', directory),
);
rmSync(directory, { recursive: true });

function recheckProject(run: number, change: object) {
  const index = (run * 7) % COLLECTION_COUNT;
  collections[index][0] = { ...collections[index][0], ...change };
  project = project.with(toFileChanges({ [getCollectionPath(names[index])]: { biomes: collections[index] } }));
  return getDiagnostics(project);
}

await runBenchmark('check them again after a new name', { targetMs: 50 }, (run) =>
  recheckProject(run, { name: `Name ${run}` }),
);
await runBenchmark('check them again after a new range', { targetMs: 50 }, (run) =>
  recheckProject(run, { climate: createRandomBiome('').climate }),
);
