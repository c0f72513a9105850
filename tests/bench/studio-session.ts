import { chromium, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS } from '../support/browser';
import { openInTextEditor, selectText } from '../support/editing';
import { StudioProcess } from '../support/studio-process';
import { readCanvasPixels, waitForFinalFrame, getWorldMap } from '../support/world-view';
import type { SIZES } from './bench';

export type Size = (typeof SIZES)[number];

interface PageInternals {
  delegate: { _mainFrameSession: { _client: { send(method: string): Promise<void> } } };
}

/**
 * Disables Playwright's network capture, for which there is no public option. It makes the page's thread copy every
 * socket message in base64, at about 12 ms per megabyte, a cost that users do not have.
 */
export async function stopNetworkCapture(page: Page) {
  const { _connection } = page as unknown as { _connection: { toImpl(page: Page): PageInternals } };
  await _connection.toImpl(page).delegate._mainFrameSession._client.send('Network.disable');
}

/** Waits until the frame's pixels can be read, which is after the GPU process has drawn them. */
export async function waitForFramePixels(page: Page) {
  await waitForFinalFrame(page);
  await readCanvasPixels(getWorldMap(page), 1);
}

/**
 * Runs `drive` in a new studio. `launchMs` is measured from the start of the host, with the browser already running.
 */
export async function runInStudio(
  files: Record<string, string>,
  size: Size,
  drive: (page: Page, launchMs: number, project: string) => unknown,
) {
  const studio = new StudioProcess();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    studio.prepare({ files, preferences: { [`world@${studio.project}`]: { ...size, seed: 4711 } } });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(120_000);
    await stopNetworkCapture(page);
    const start = performance.now();
    await page.goto(await studio.launch());
    await page.waitForFunction(() => document.querySelector('canvas[data-draws]'));
    await readCanvasPixels(getWorldMap(page), 1);
    const launchMs = performance.now() - start;
    await waitForFramePixels(page);
    await drive(page, launchMs, studio.project);
  } finally {
    await browser.close();
    await studio.dispose();
  }
}

/** Opens the result of `query` in the text editor, with the cursor just after `text`. */
export async function moveCursorAfter(page: Page, query: string, text: string) {
  await openInTextEditor(page, query);
  await selectText(page, text);
  await page.keyboard.press('ArrowRight');
}
