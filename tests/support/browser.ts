import { existsSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { findBrowserOnPath } from '../../build/system-packages.js';

export const LAUNCH_OPTIONS = {
  // If this is undefined, Playwright uses its bundled browser.
  executablePath: findBrowserOnPath(),
  // Mesa draws about three times as fast as Chromium's own software renderer.
  args: [
    ...(existsSync('/usr/share/glvnd/egl_vendor.d/50_mesa.json') ? ['--use-angle=gl-egl'] : []),
    '--ignore-gpu-blocklist',
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
  ],
};

/**
 * Matches the errors that Chromium logs when a test kills the browser host, or reloads a page that has had no user
 * input.
 */
const TEST_INDUCED_ERROR =
  /^WebSocket connection to .* failed|net::ERR_CONNECTION_(REFUSED|RESET)$|^Blocked attempt to show a 'beforeunload'/;

/** Reports the page's uncaught errors, its console errors and its violations of the content security policy. */
export async function watchPageErrors(page: Page, reportError: (message: string) => void): Promise<void> {
  page.on('pageerror', (error) => reportError(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() !== 'error' || TEST_INDUCED_ERROR.test(message.text())) return;
    reportError(`Console: ${message.text()} (${message.location().url})`);
  });
  await page.exposeFunction('reportViolation', reportError);
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) =>
      reportViolation('CSP: ' + event.violatedDirective + ' blocked ' + event.blockedURI + ' in ' + event.sourceFile))`,
  );
}
