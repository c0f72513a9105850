import { WorldGenerator } from '../../shared/engine/generation/world-generator';
import { Kernels } from '../../shared/engine/kernels/kernels';
import { listTilesWithin } from '../../shared/base/hex/hex-grid';
import { getBuiltinEnvironment } from '../support/builtin-content';
import { createTestThreadPool } from '../support/thread-pool';
import { readKernelBytes } from '../support/worlds';
import { printMeasurement, SIZES, formatSizeLabel, runBenchmark } from './bench';

const TARGETS_MS = {
  terrainEdit: [2, 25, 400],
  toRivers: [5.5, 55, 700],
  complete: [60, 160, 1300],
  firstPicture: [0.5, 3, 25],
};
/** The first benchmark seed, chosen outside the range of seeds that were used for tuning. */
const FIRST_SEED = 90_000;

const pool = createTestThreadPool(Number(process.env.THREADS ?? 2));
const kernels = await Kernels.create(readKernelBytes(), pool);
await pool.ready();
const generator = new WorldGenerator(kernels);
const earth = getBuiltinEnvironment('earth');

/** Returns Earth with the forest's temperature range shifted by an amount that depends on `run`. */
function createEditedEarth(run: number) {
  const edge = 0.5 + (run % 100) / 2000;
  const shiftRange = (biome) => ({ ...biome, climate: { ...biome.climate, temperature: [edge, 0.7] } });
  return {
    ...earth,
    biomes: earth.biomes.map((biome) => (biome.id === 'temperate_forest' ? shiftRange(biome) : biome)),
  };
}

for (const [index, size] of SIZES.entries()) {
  const recipe = { environment: earth, seed: FIRST_SEED, ...size };
  const createRowArguments = (name: string, targets?: number[]) =>
    [`${name}, ${formatSizeLabel(size)}`, { targetMs: targets?.[index] }] as const;
  const withSeed = (run: number) => ({ ...recipe, seed: FIRST_SEED + run + 1 });

  await runBenchmark(...createRowArguments('New seed, complete', TARGETS_MS.complete), (run) =>
    generator.generate(withSeed(run)),
  );
  await runBenchmark(...createRowArguments('New seed on the last coarse climate', TARGETS_MS.toRivers), (run) =>
    generator.generate(withSeed(run), { draft: true }),
  );

  const world = generator.generate(recipe);
  const relief = { ...size, heightM: world.heightM.slice() };
  const brush = listTilesWithin(world.grid, world.volcanoes[0], 4);
  const applyStroke = (draft: boolean) => {
    for (const tile of brush) relief.heightM[tile] += 3;
    generator.generate({ ...recipe, relief }, { draft });
  };
  await runBenchmark(
    ...createRowArguments('Terrain edit: elevation, rain, rivers, biomes', TARGETS_MS.terrainEdit),
    () => applyStroke(true),
  );
  await runBenchmark(...createRowArguments('Terrain edit, settled'), () => applyStroke(false));

  const STOP = new Error('The first picture is all that is timed.');
  const onPreview = () => {
    throw STOP;
  };
  generator.generate(recipe);
  await runBenchmark(...createRowArguments('Biome edit, first picture', TARGETS_MS.firstPicture), (run) => {
    try {
      generator.generate({ ...recipe, environment: createEditedEarth(run) }, { onPreview });
    } catch (error) {
      if (error !== STOP) throw error;
    }
  });
  await runBenchmark(...createRowArguments('Biome edit, settled'), (run) =>
    generator.generate({ ...recipe, environment: createEditedEarth(run) }),
  );
  printMeasurement(`Memory of every stage, ${formatSizeLabel(size)}`, kernels.heap.bytesInUse / 1e6, 'MB');
}

for (const name of ['cave', 'ether', 'red-planet', 'gas-giant']) {
  const environment = getBuiltinEnvironment(name);
  await runBenchmark(`New seed, complete, ${name}, ${formatSizeLabel(SIZES[1])}`, {}, (run) =>
    generator.generate({ environment, seed: FIRST_SEED + run, ...SIZES[1] }),
  );
}
kernels.close();
