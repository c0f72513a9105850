// Benchmarks the built studio in a browser with software GL, using keyboard and mouse input.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { runPaletteQuery } from '../support/editing';
import { enterText } from '../support/forms';
import { readRenderCounter, getCanvasPoint, getWorldMap } from '../support/world-view';
import { printMeasurement, formatSizeLabel, SIZES } from './bench';
import { type WaitCondition, type TimedStep, timePageStep } from './page-clock';
import { PROJECTS } from './projects';
import { waitForFramePixels, runInStudio, moveCursorAfter, type Size } from './studio-session';

const KEYSTROKE_TARGETS_MS = [30, 50, 150];
const MIN_VISIBLE_COLUMNS = 15;
/** The zoom factor of one press of +. */
const ZOOM_STEP = 1.3;

const timeStep = (page: Page, name: string, step: TimedStep) =>
  timePageStep(page, name, () => waitForFramePixels(page), step);

/**
 * Measures the latency from a keystroke to the performance mark `mark`. Each run replaces the character before the
 * cursor with a digit.
 */
const timeTyping = (page: Page, name: string, mark: string, targetMs?: number) =>
  timeStep(page, name, {
    prepare: () => page.keyboard.press('Shift+ArrowLeft'),
    act: (run) => page.keyboard.press(`${1 + (run % 5)}`),
    getCondition: () => ({ mark }),
    runs: 7,
    targetMs,
  });

async function timeKeystrokes(page: Page, label: string, targetMs: number) {
  await moveCursorAfter(page, 'desert biome', '[0, 0.16');
  await timeTyping(page, `keystroke in a biome, ${label}`, 'new frame', targetMs);
  await timeTyping(page, `  to its first picture on screen`, 'new picture');
  await moveCursorAfter(page, 'temperature lens', '[0.1, 0.9');
  await timeTyping(page, `keystroke in a lens, ${label}`, 'new paint', targetMs);
}

async function timeFeatures(page: Page, project: string) {
  const { keyboard, mouse } = page;
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await timeStep(page, `explain a hex, ${project}`, {
    async prepare() {
      await getWorldMap(page).press('Escape');
      await page.getByText('achieved / asked').first().waitFor();
    },
    act: async (run) => mouse.click(...(await getCanvasPoint(getWorldMap(page), 0.4 + 0.05 * run))),
    getCondition: () => ({ selector: '[data-panel="inspector"] [aria-label^="Winner"]' }),
  });
  await timeStep(page, `Consequences, ${project}`, {
    prepare: () => page.getByRole('tab', { name: 'Events' }).click(),
    act: () => page.getByRole('tab', { name: 'Consequences' }).click(),
    getCondition: () => ({ selector: '[aria-label^="Consequences in"]', text: 'hexes changed' }),
    runs: 3,
  });
  await page.getByRole('tab', { name: 'Events' }).click();
  await runPaletteQuery(page, 'savanna biome');
  await timeStep(page, `rename a biome, to the new frame, ${project}`, {
    async prepare(run) {
      await runPaletteQuery(page, '>Rename');
      await page.getByRole('textbox', { name: 'New id' }).fill(`veld${run}`);
    },
    act: () => keyboard.press('Enter'),
    getCondition: () => ({ mark: 'new frame' }),
    runs: 3,
  });
}

async function timeHistories(page: Page, project: string) {
  const timeScrubbing = (name: string, box: string, getCondition: (turn: number) => WaitCondition) => {
    const getTurn = (run: number) => 20 + ((run * 67) % 120);
    return timeStep(page, `${name}, ${project}`, {
      prepare: (run) => page.getByRole('textbox', { name: box, exact: true }).fill(`${getTurn(run)}`),
      act: () => page.keyboard.press('Enter'),
      getCondition: (run) => getCondition(getTurn(run)),
    });
  };
  await enterText(page, 'Turn', '150');
  await timeScrubbing('scrub the world', 'Turn', () => ({ mark: 'new frame' }));
  await timeStep(page, `playtest, to the Chronicle's first page, ${project}`, {
    act: () => runPaletteQuery(page, '>Chronicle'),
    getCondition: () => ({ selector: 'body', text: 'knows of turn' }),
    runs: 1,
  });
  await timeScrubbing('scrub the Chronicle', 'Current turn', (turn) => ({ selector: 'body', text: `of turn ${turn}` }));
  await runPaletteQuery(page, '>Chronicle');
}

async function timeBundles(page: Page, project: string, directory: string) {
  const dialog = page.getByRole('dialog');
  await timeStep(page, `save and export, with its check, ${project}`, {
    prepare: () => runPaletteQuery(page, '>Export'),
    act: () => dialog.getByRole('button', { name: 'Save and export' }).click(),
    getCondition: () => ({ selector: 'body', text: 'Exported.' }),
    runs: 1,
  });
  await page.keyboard.press('Escape');
  await timeStep(page, `open that bundle, to its first frame, ${project}`, {
    async prepare() {
      await runPaletteQuery(page, '>Open Bundle');
      await dialog.getByRole('navigation', { name: 'Places' }).getByRole('button').first().waitFor();
      await dialog.getByRole('textbox').fill(join(directory, 'exports/sandbox-1.0.0.zip'));
    },
    act: () => page.keyboard.press('Enter'),
    getCondition: () => ({ mark: 'new frame' }),
    runs: 1,
  });
}

async function measureDrawCalls(page: Page, size: Size) {
  const map = getWorldMap(page);
  const [calls, triangles]: number[][] = [[], []];
  await runPaletteQuery(page, '>Fit the Map');
  for (let columnCount = size.width; columnCount > MIN_VISIBLE_COLUMNS; columnCount /= ZOOM_STEP ** 2) {
    // The frame that rebuilds the terrain mesh is the most expensive, and each zoom ends with one.
    await waitForFramePixels(page);
    calls.push(await readRenderCounter(map, 'calls'));
    triangles.push((await readRenderCounter(map, 'triangles')) / 1e6);
    for (let press = 0; press < 2; press++) await map.press('+');
  }
  printMeasurement(`most draw calls at ${calls.length} zooms, ${formatSizeLabel(size)}`, Math.max(...calls), '', 100);
  printMeasurement(
    `most triangles at ${calls.length} zooms, ${formatSizeLabel(size)}`,
    Math.max(...triangles),
    'M',
    1.5,
  );
  await waitForFramePixels(page);
  const draws = await readRenderCounter(map, 'draws');
  await page.waitForTimeout(1000);
  printMeasurement(
    `pictures in an idle second, ${formatSizeLabel(size)}`,
    (await readRenderCounter(map, 'draws')) - draws,
    '',
    0,
  );
}

for (const { name, files } of PROJECTS) {
  await runInStudio(files, SIZES[0], async (page, launchMs, directory) => {
    printMeasurement(`launch to first world drawn, ${name}`, launchMs, 'ms', 2500);
    await runPaletteQuery(page, 'desert biome');
    await timeStep(page, `first opening of the text view, ${name}`, {
      act: () => runPaletteQuery(page, '>Edit as Text'),
      getCondition: () => ({ selector: '.view-lines', text: 'desert' }),
      runs: 1,
    });
    await timeKeystrokes(page, `${name}, ${formatSizeLabel(SIZES[0])}`, KEYSTROKE_TARGETS_MS[0]);
    await timeFeatures(page, name);
    if (name === 'sandbox') await measureDrawCalls(page, SIZES[0]);
    await timeHistories(page, name);
    await timeBundles(page, name, directory);
  });
}

for (const [index, size] of [...SIZES.entries()].slice(1)) {
  await runInStudio({}, size, async (page) => {
    await timeKeystrokes(page, `sandbox, ${formatSizeLabel(size)}`, KEYSTROKE_TARGETS_MS[index]);
    await measureDrawCalls(page, size);
  });
}
