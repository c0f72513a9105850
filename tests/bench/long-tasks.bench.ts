// Measures main-thread blocking on a million tiles. A task's duration beyond its CPU time was spent waiting for a core.
import type { Page } from '@playwright/test';
import { getCanvasPoint, getWorldMap } from '../support/world-view';
import { formatSignificantDigits, printMeasurement, formatSizeLabel, SIZES } from './bench';
import { waitForFramePixels, runInStudio, moveCursorAfter } from './studio-session';

const LONG_TASK_MS = 50;
const SIZE = SIZES[2];

/** An event of a Chromium trace. Times are in microseconds: `dur` is wall time, and `tdur` is CPU time. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

function listPageTasks(trace: Buffer) {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const getThreadKey = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const pageThreads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(getThreadKey));
  const tasks = events.filter((event) => event.name === 'RunTask' && pageThreads.has(getThreadKey(event)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks.map(({ dur = 0, tdur = 0 }) => ({ ms: dur / 1000, cpuMs: tdur / 1000 }));
}

async function measureLongestTask(page: Page, name: string, runs: number, act: (run: number) => Promise<unknown>) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['-*', 'disabled-by-default-devtools.timeline'] });
  for (let run = 0; run < runs; run++) {
    await act(run);
    // Playwright's locator queries would be recorded as long tasks, so this waits with `querySelector`.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    await page.waitForFunction(() => document.querySelector('[data-turn][aria-busy=false] [data-settled=true]'));
  }
  const tasks = listPageTasks(await browser.stopTracing());
  const getMax = (key: 'ms' | 'cpuMs') => tasks.reduce((longest, task) => Math.max(longest, task[key]), 0);
  const longTaskCount = tasks.filter(({ ms }) => ms > LONG_TASK_MS).length;
  const remark = `${longTaskCount} over in ${runs} runs; most CPU in one ${formatSignificantDigits(getMax('cpuMs'))}`;
  printMeasurement(`longest task, ${name}, ${formatSizeLabel(SIZE)}`, getMax('ms'), 'ms', LONG_TASK_MS, remark);
}

await runInStudio({}, SIZE, async (page) => {
  const { keyboard, mouse } = page;
  const [x, y] = await getCanvasPoint(getWorldMap(page));
  async function dragPointer(run: number) {
    await mouse.move(x - 100, y + 20 * run);
    await mouse.down();
    for (let step = 1; step <= 20; step++) {
      await mouse.move(x - 100 + 10 * step, y + 20 * run);
      await page.waitForTimeout(40);
    }
    await mouse.up();
  }

  await getWorldMap(page).focus();
  await measureLongestTask(page, 'a new seed', 3, () => keyboard.press('n'));
  await measureLongestTask(page, 'a turn', 4, () => keyboard.press('.'));
  await page.getByRole('button', { name: 'Back to the Start' }).click();
  await waitForFramePixels(page);
  await measureLongestTask(page, 'zooming and panning', 3, async (run) => {
    await mouse.move(x, y);
    await mouse.wheel(0, -500);
    await dragPointer(run);
  });
  await keyboard.press('r');
  await measureLongestTask(page, 'the stroke that makes a map', 1, dragPointer);
  await measureLongestTask(page, 'a stroke', 2, dragPointer);
  await keyboard.press('b');
  await moveCursorAfter(page, 'desert biome', '[0, 0.16');
  await waitForFramePixels(page);
  await measureLongestTask(page, 'a keystroke in a biome', 3, async (run) => {
    await keyboard.press('Shift+ArrowLeft');
    await keyboard.press(`${run + 1}`);
  });
});
