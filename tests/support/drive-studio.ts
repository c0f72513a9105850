import { chromium, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS, watchPageErrors } from './browser';
import { StudioProcess, type StudioSetup } from './studio-process';

interface Options extends StudioSetup {
  width?: number;
  height?: number;
  colorScheme?: 'dark' | 'light';
}

/** Drives the built studio from a script, such as one that takes screenshots, and closes everything afterwards. */
export async function driveStudio(
  { width = 1280, height = 800, colorScheme = 'dark', ...setup }: Options,
  drive: (page: Page, studio: StudioProcess) => Promise<unknown>,
): Promise<void> {
  const studio = new StudioProcess();
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  try {
    const context = await browser.newContext({ viewport: { width, height }, colorScheme });
    const page = await context.newPage();
    await watchPageErrors(page, console.error);
    page.on('console', (message) => console.log(`[${message.type()}] ${message.text()}`));
    await page.goto(await studio.start(setup));
    await drive(page, studio);
  } finally {
    await browser.close();
    await studio.dispose();
  }
}
