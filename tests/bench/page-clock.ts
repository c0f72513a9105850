import type { Page } from '@playwright/test';
import { formatSignificantDigits, printMeasurement } from './bench';

/** The condition that ends a wait: a performance mark, or an element that optionally contains `text`. */
export type WaitCondition = { mark: string } | { selector: string; text?: string };

/**
 * Runs in the page. Measures from the last key or click until `condition` holds, which excludes the driver's latency.
 */
function startClock(condition: WaitCondition) {
  const stop = new AbortController();
  let inputTimeMs = NaN;
  for (const type of ['keydown', 'pointerdown']) {
    addEventListener(type, (event) => (inputTimeMs = event.timeStamp), { capture: true, signal: stop.signal });
  }
  const elapsedMs = new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error(`Timed out waiting for ${JSON.stringify(condition)}`)), 120_000);
    const marks = new PerformanceObserver((list) => {
      const found =
        'mark' in condition && list.getEntriesByName(condition.mark).find((entry) => entry.startTime > inputTimeMs);
      if (found) resolve(found.startTime - inputTimeMs);
    });
    const changes = new MutationObserver(() => {
      const found = 'selector' in condition && inputTimeMs > 0 && document.querySelector(condition.selector);
      if (found && found.textContent.includes(condition.text ?? '')) resolve(performance.now() - inputTimeMs);
    });
    marks.observe({ type: 'mark' });
    changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    stop.signal.onabort = () => [marks, changes].forEach((observer) => observer.disconnect());
  });
  return { elapsed: elapsedMs.finally(() => stop.abort()) };
}

export interface TimedStep {
  /** Runs before each run, and is excluded from the timing. */
  prepare?(run: number): Promise<unknown>;
  act(run: number): Promise<unknown>;
  getCondition(run: number): WaitCondition;
  runs?: number;
  targetMs?: number;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints the median latency of `step`, and the CPU time of the page's thread up to the end of the next frame. */
export async function timePageStep(page: Page, name: string, waitForIdle: () => Promise<unknown>, step: TimedStep) {
  const { prepare, act, getCondition, runs = 5, targetMs } = step;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const readCpuMs = async () =>
    1000 * (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;

  const [latenciesMs, cpuTimes]: number[][] = [[], []];
  for (let run = 0; run < runs; run++) {
    await prepare?.(run);
    await waitForIdle();
    const clock = await page.evaluateHandle(startClock, getCondition(run));
    const before = await readCpuMs();
    await act(run);
    latenciesMs.push(await clock.evaluate(({ elapsed }) => elapsed));
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    cpuTimes.push((await readCpuMs()) - before);
  }
  await devTools.detach();
  printMeasurement(
    name,
    median(latenciesMs),
    'ms',
    targetMs,
    `best ${formatSignificantDigits(Math.min(...latenciesMs))}; page CPU ${formatSignificantDigits(median(cpuTimes))}`,
  );
}
