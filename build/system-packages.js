// Finds or installs the browser that the tests need in addition to the npm packages.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { tryRunCommand, exitWithError } from './checkout.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** Mesa draws WebGL about three times as fast as Chromium's own software renderer. */
const MESA_PACKAGES = 'libegl1 libegl-mesa0 libgl1-mesa-dri libgles2';
const DOWNLOAD_TIMEOUT_MS = 300_000;

export function findBrowserOnPath() {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return BROWSERS.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

const isRootOnDebian = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** @param {string} packages */
const installFromDebian = (packages) =>
  isRootOnDebian() &&
  tryRunCommand(
    `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends ${packages}`,
  );

export async function ensureBrowserInstalled() {
  const { chromium } = await import('@playwright/test');
  if (findBrowserOnPath() || existsSync(chromium.executablePath())) return;
  // Debian's build is preferred, because it installs the system libraries that Playwright's download lacks.
  if (installFromDebian(`chromium fonts-liberation ${MESA_PACKAGES}`) && findBrowserOnPath()) return;
  if (tryRunCommand('npx playwright install chromium', DOWNLOAD_TIMEOUT_MS)) return;
  exitWithError(
    'The tests need Chromium. Put "chromium" or "google-chrome" on PATH, or run "npx playwright install --with-deps chromium".',
  );
}
