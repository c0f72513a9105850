import { getBuiltinEnvironment } from '../support/builtin-content';
import { createTestThreadPool } from '../support/thread-pool';
import { createTestSimulator } from '../support/worlds';
import {
  formatSignificantDigits,
  measureDuration,
  printMeasurement,
  SIZES,
  formatSizeLabel,
  runBenchmark,
} from './bench';

const TURN_TARGETS_MS = [0.5, 5, 50];
/** The benchmark seed, chosen outside the range of seeds that were used for tuning. */
const seed = 91_000;
/** The slow systems run every third turn, so the time per turn is the mean of three. */
const TURNS_PER_CYCLE = 3;
const VISIBLE_FIELDS = ['temperature', 'moisture', 'canopy_cover', 'undergrowth', 'snow', 'sea_ice', 'cloud', 'fire'];

const pool = createTestThreadPool(Number(process.env.THREADS ?? 2));
const simulator = await createTestSimulator(pool);
await pool.ready();

for (const [index, size] of SIZES.entries()) {
  const formatLabel = (name: string) => `${name}, ${formatSizeLabel(size)}`;
  const recipe = { environment: getBuiltinEnvironment('earth'), seed, ...size };
  simulator.open(recipe);
  await runBenchmark(formatLabel('Starting every system'), {}, () => simulator.open(recipe));

  const world = simulator.open(recipe);
  const changing = world.fieldNames.filter((name) => world.field(name) !== world.generated.fields[name]);
  const state = new Float32Array(changing.length * world.biome.length).fill(1);
  const spare = new Float32Array(state.length);
  const copy = await measureDuration(() => spare.set(state));
  const { median, best } = await measureDuration(() => world.seek(world.turn + TURNS_PER_CYCLE));
  const remark = `best ${formatSignificantDigits(best / TURNS_PER_CYCLE)}; copying its ${changing.length} fields takes ${formatSignificantDigits(copy.median)}`;
  printMeasurement(
    formatLabel('One turn, every system'),
    median / TURNS_PER_CYCLE,
    'ms',
    TURN_TARGETS_MS[index],
    remark,
  );
  await runBenchmark(formatLabel('A frame of eight fields'), {}, () => world.frame(VISIBLE_FIELDS));
  await runBenchmark(formatLabel('The hash'), {}, () => world.hash());
  printMeasurement(formatLabel("The kernels' memory"), simulator.kernels.heap.bytesInUse / 2 ** 20, 'MB');
}

const [small] = SIZES;
const world = simulator
  .open({ environment: getBuiltinEnvironment('earth'), seed, ...small }, { scrubs: true })
  .seek(150);
await runBenchmark(`Scrubbing to any of 150 turns, ${formatSizeLabel(small)}`, {}, (run) =>
  world.seek((run * 67) % 150),
);
world.seek(150);
await runBenchmark(`Ten years of a hex's history, ${formatSizeLabel(small)}`, {}, (run) => world.getTileHistory(run));

const large = simulator
  .open({ environment: getBuiltinEnvironment('earth'), seed, ...SIZES[2] }, { scrubs: true })
  .seek(60);
const seekStartMs = performance.now();
large.seek(59);
printMeasurement(`First going back, from turn 60, ${formatSizeLabel(SIZES[2])}`, performance.now() - seekStartMs, 'ms');
await runBenchmark(`Going back again, ${formatSizeLabel(SIZES[2])}`, {}, () => large.seek(large.turn - 1));

for (const name of ['cave', 'magical-earth', 'silicon']) {
  const other = simulator.open({ environment: getBuiltinEnvironment(name), seed, ...small });
  await runBenchmark(`One turn of ${name}, ${formatSizeLabel(small)}`, {}, () => other.step());
}
simulator.close();
