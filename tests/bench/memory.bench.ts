// Measures memory growth over a long session, and the peak memory of the built CLI.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { CLI, runHexloomJson, createTemporaryDirectory } from '../support/cli';
import { getBuiltinEnvironment } from '../support/builtin-content';
import { createTestSimulator } from '../support/worlds';
import { printMeasurement, SIZES, formatSizeLabel } from './bench';

const PEAK_TARGETS_MB = [120, 200, 700];
const MAX_GROWTH_MB = 2;
const MB = 2 ** 20;
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

const directory = createTemporaryDirectory();
const project = join(directory, 'sandbox');
runHexloomJson('new', project);
for (const [index, size] of SIZES.entries()) {
  const options = ['--size', `${size.width}x${size.height}`, '--seed', '92000', '--turns', '24', '--json'];
  const command = ['--import', REPORT_PEAK, CLI, 'simulate', project, ...options];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const peakKb = Number(stderr.trim().split('\n').at(-1));
  printMeasurement(`Peak memory, simulating, ${formatSizeLabel(size)}`, peakKb / 1024, 'MB', PEAK_TARGETS_MB[index]);
}
rmSync(directory, { recursive: true });

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const simulator = await createTestSimulator();

/**
 * Returns the JS heap size plus the kernels' WASM memory size, in MB. WASM memory never shrinks, so it includes
 * fragmentation.
 */
function measureRetainedMb() {
  collectGarbage();
  return (process.memoryUsage().heapUsed + simulator.kernels.heap.memory.buffer.byteLength) / MB;
}

function recordGrowth(name: string, warmUp: number, count: number, operation: (run: number) => unknown) {
  for (let run = 0; run < warmUp; run++) operation(run);
  const before = measureRetainedMb();
  for (let run = warmUp; run < warmUp + count; run++) operation(run);
  const after = measureRetainedMb();
  printMeasurement(name, after - before, 'MB', MAX_GROWTH_MB, `from ${before.toFixed(1)} to ${after.toFixed(1)} MB`);
}

const earth = getBuiltinEnvironment('earth');
const recipe = { environment: earth, seed: 92_000, ...SIZES[0] };
const moveForest = (run: number) => (biome) =>
  biome.id === 'temperate_forest'
    ? { ...biome, climate: { ...biome.climate, temperature: [0.5 + run / 20_000, 0.7] } }
    : biome;

// Every edit shifts a biome's temperature range, and every tenth also changes the seed.
recordGrowth(`Growth over 1,000 edits, ${formatSizeLabel(recipe)}`, 100, 1000, (run) => {
  const environment = { ...earth, biomes: earth.biomes.map(moveForest(run)) };
  const edited = { ...recipe, environment, seed: recipe.seed + Math.floor(run / 10) };
  simulator.openOrUpdate(edited, { scrubs: true }).seek(2).frame(['temperature']);
});

const world = simulator.open(recipe, { scrubs: true });
recordGrowth(`Growth over 5,000 turns, ${formatSizeLabel(recipe)}`, 300, 5000, (run) =>
  world.seek(run).frame(['cloud']),
);
simulator.close();
