import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './tests/support/browser';

export default defineConfig({
  testDir: 'tests/e2e',
  // The desktop tests import the built shell, which Playwright must not transpile.
  build: { external: ['**/out/**'] },
  // Software rendering uses all available cores.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  // Software rendering makes frame times irregular, so CI retries once. A test that passes only on retry is reported as
  // flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    colorScheme: 'dark',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: LAUNCH_OPTIONS,
  },
});
