import { test as base, expect } from '@playwright/test';
import { watchPageErrors } from './browser';
import { StudioProcess, type StudioSetup } from './studio-process';

export interface Studio extends StudioProcess {
  /** Starts the built studio and navigates the test's page to it. */
  open(setup?: StudioSetup): Promise<void>;
}

/** A test that uses `studio` fails on any uncaught error, console error or CSP violation in its page. */
export const test = base.extend<{ studio: Studio }>({
  studio: async ({ page }, use) => {
    const errors: string[] = [];
    await watchPageErrors(page, (error) => errors.push(error));
    const studio = new StudioProcess();
    const open = async (setup?: StudioSetup) => void (await page.goto(await studio.start(setup)));
    await use(Object.assign(studio, { open }));
    await studio.dispose();
    expect(errors).toEqual([]);
  },
});

export { expect };
