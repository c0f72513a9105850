export const SIZES = [
  { width: 128, height: 80 },
  { width: 400, height: 256 },
  { width: 1280, height: 800 },
];

export const formatSizeLabel = ({ width, height }: (typeof SIZES)[number]) => `${width}×${height}`;

const WARM_UP_MS = 200;
const MEASURE_MS = 700;
const RUNS = { min: 5, max: 200 };

export const formatSignificantDigits = (value: number) => Number(value.toPrecision(3)).toLocaleString('en-US');

/** Prints `value` on one line, with its `target` if there is one. */
export function printMeasurement(name: string, value: number, unit: string, target?: number, remark = '') {
  const targetStatus =
    target === undefined ? '' : `${value <= target ? 'within' : 'OVER  '} ${formatSignificantDigits(target)} ${unit}`;
  console.log(
    `  ${name.padEnd(58)}${formatSignificantDigits(value).padStart(8)} ${unit.padEnd(3)} ${targetStatus.padEnd(17)} ${remark}`.trimEnd(),
  );
}

interface TimingOptions {
  targetMs?: number;
  /** Runs before each run, and is excluded from the timing. */
  prepare?(run: number): unknown;
}

/** Returns the median and minimum of warm runs in ms. `operation` gets the run index, so that it can vary its input. */
export async function measureDuration(operation: (run: number) => unknown, prepare?: TimingOptions['prepare']) {
  let run = 0;
  const runForDuration = async (budgetMs: number, minRunCount: number) => {
    const times: number[] = [];
    const end = performance.now() + budgetMs;
    for (; times.length < minRunCount || (performance.now() < end && times.length < RUNS.max); run++) {
      await prepare?.(run);
      const start = performance.now();
      await operation(run);
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
  };
  await runForDuration(WARM_UP_MS, 2);
  const times = await runForDuration(MEASURE_MS, RUNS.min);
  return { median: times[times.length >> 1], best: times[0] };
}

/** Measures `operation`, and prints and returns its median duration in ms. */
export async function runBenchmark(
  name: string,
  { targetMs, prepare }: TimingOptions,
  operation: (run: number) => unknown,
) {
  const { median, best } = await measureDuration(operation, prepare);
  printMeasurement(name, median, 'ms', targetMs, `best ${formatSignificantDigits(best)}`);
  return median;
}
