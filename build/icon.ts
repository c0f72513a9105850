// Renders the app's icon from the studio's logo. electron-builder derives each platform's sizes from it.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowserOnPath } from './system-packages.js';

const root = resolve(import.meta.dirname, '..');
const browser = await chromium.launch({ executablePath: findBrowserOnPath() });
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(`
  <body style="margin: 100px">
    <div style="box-sizing: border-box; height: 824px; padding: 112px; border-radius: 185px; background: #1a1e25">
      ${readFileSync(resolve(root, 'renderer/app/logo.svg'), 'utf8')}
    </div>
  </body>`);
await page.screenshot({ path: resolve(root, 'resources/icons/hexloom.png'), omitBackground: true });
await browser.close();
