// Measures the growth of the page's and the render worker's heaps and typed arrays over a long session, after GC.
import type { CDPSession, Page } from '@playwright/test';
import { formatSignificantDigits, printMeasurement, SIZES } from './bench';
import { waitForFramePixels, runInStudio, moveCursorAfter } from './studio-session';

const WARM_UP_FRACTION = 0.1;

interface HeapUsage {
  usedSize: number;
  embedderHeapUsedSize: number;
  backingStorageSize: number;
}

type SendCommand = (method: 'HeapProfiler.collectGarbage' | 'Runtime.getHeapUsage') => Promise<unknown>;

async function measureHeapMb(sendCommand: SendCommand) {
  // The first collection only releases references; the second frees the memory.
  for (let round = 0; round < 2; round++) await sendCommand('HeapProfiler.collectGarbage');
  const usage = (await sendCommand('Runtime.getHeapUsage')) as HeapUsage;
  return (usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize) / 1e6;
}

/**
 * Returns a function that sends CDP commands to the render worker through the page's session `devTools`, because
 * Playwright has no CDP session for workers.
 */
async function connectToRenderWorker(devTools: CDPSession): Promise<SendCommand> {
  const { targetInfos } = await devTools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ url }) => url.includes('painter'))!;
  const { sessionId } = await devTools.send('Target.attachToTarget', { targetId });
  return (method) =>
    new Promise((resolve) => {
      devTools.once('Target.receivedMessageFromTarget', ({ message }) => resolve(JSON.parse(message).result));
      void devTools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
    });
}

/** Runs in the page. Clicks `button`, if given, and awaits each response, so that no request supersedes another. */
async function awaitResponses([count, button]: [number, string?]) {
  const panel = document.querySelector('[data-turn]')!;
  for (let run = 0; run < count; run++) {
    if (button) panel.querySelector<HTMLElement>(button)!.click();
    await new Promise((rendered) => setTimeout(rendered));
    while (panel.ariaBusy === 'true') {
      await new Promise((changed) =>
        new MutationObserver((_, observer) => changed(observer.disconnect())).observe(panel, { attributes: true }),
      );
    }
  }
}

async function measureGrowth(page: Page, name: string, count: number, act: (runs: number) => Promise<unknown>) {
  const devTools = await page.context().newCDPSession(page);
  const threads = [(method) => devTools.send(method), await connectToRenderWorker(devTools)] satisfies SendCommand[];
  const measureAfterRuns = async (runs: number) => {
    await act(runs);
    await waitForFramePixels(page);
    return Promise.all(threads.map(measureHeapMb));
  };
  const before = await measureAfterRuns(WARM_UP_FRACTION * count);
  // A leak continues to grow in the second half, whereas compiled code and caches reach a steady size.
  const halfway = await measureAfterRuns(count / 2);
  const after = await measureAfterRuns(count / 2);
  ['page', 'painter'].forEach((thread, index) =>
    printMeasurement(
      `growth of the ${thread} over ${formatSignificantDigits(count)} ${name}`,
      after[index] - before[index],
      'MB',
      undefined,
      `from ${formatSignificantDigits(before[index])}; second half ${formatSignificantDigits(after[index] - halfway[index])}`,
    ),
  );
}

await runInStudio({}, SIZES[0], async (page) => {
  await moveCursorAfter(page, 'desert biome', '[0, 0.16');
  // A small viewport shortens the benchmark, whose run time is dominated by rendering.
  await page.setViewportSize({ width: 1000, height: 300 });
  await measureGrowth(page, 'edits', 1000, async (runs) => {
    for (let run = 0; run < runs; run++) {
      await page.keyboard.press(run % 2 ? 'Backspace' : `${1 + (run % 9)}`);
      await page.evaluate(awaitResponses, [1] as [number]);
    }
  });
  await measureGrowth(page, 'turns', 5000, (runs) =>
    page.evaluate(awaitResponses, [runs, '[aria-label="Next Turn"]'] as [number, string]),
  );
});
