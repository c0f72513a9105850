import { downscaleClimate, solveClimate } from '../../shared/engine/generation/climate-normals/normals';
import { mean, createTestSimulator, createTestRecipe } from '../support/worlds';
import { SIZES, printMeasurement, formatSizeLabel, runBenchmark } from './bench';

const SYSTEMS = ['stellar', 'weather', 'water', 'atmosphere'];
const TURNS = 48;

const simulator = await createTestSimulator();
for (const size of SIZES) {
  const world = simulator.open(createTestRecipe('earth', { ...size, seed: 404 }));
  const { tiles, coarse } = world.generated.normals;
  const toNsPerTile = (ms: number) => (ms * 1e6) / tiles.count;
  await runBenchmark(`Coarse climate, ${formatSizeLabel(size)}`, {}, () =>
    solveClimate(tiles, world.environment).cells.free(),
  );
  printMeasurement(
    '  refining it, a tile',
    toNsPerTile(await runBenchmark('  refining it', {}, () => downscaleClimate(tiles, coarse))),
    'ns',
  );

  // The runner calls `step` on each system's state, so wrapping that method times the system.
  const spentMs = SYSTEMS.map((name) => {
    const state = world.natura.get(name) as { step(ctx: unknown): unknown };
    const step = state.step.bind(state);
    const times: number[] = [];
    state.step = (ctx) => {
      const start = performance.now();
      step(ctx);
      times.push(performance.now() - start);
      return state;
    };
    return times;
  });
  world.seek(Math.max(TURNS, Math.round(4e6 / tiles.count)));
  // The slow systems run every third turn, so the median is taken over the means of three consecutive turns.
  const medians = spentMs.map((times) => {
    const groups = Array.from({ length: Math.floor(times.length / 3) }, (_, group) =>
      mean(times.slice(3 * group, 3 * group + 3)),
    );
    return toNsPerTile(groups.sort((a, b) => a - b)[groups.length >> 1]);
  });
  const parts = SYSTEMS.map((name, index) => `${name} ${medians[index].toFixed(1)}`).join(', ');
  printMeasurement(
    '  a turn of its four systems, a tile',
    medians.reduce((a, b) => a + b),
    'ns',
    undefined,
    parts,
  );
}
