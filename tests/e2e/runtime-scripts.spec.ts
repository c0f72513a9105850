import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { runHexloomJson, ROOT, createTemporaryDirectory, writeFiles } from '../support/cli';

const VARIANTS = ['debug-sync', 'debug-asyncify', 'release-sync', 'release-asyncify'];
const PACKAGES = [
  'quickjs-emscripten',
  'quickjs-emscripten-core',
  '@jitl/quickjs-ffi-types',
  ...VARIANTS.map((variant) => `@jitl/quickjs-wasmfile-${variant}`),
];

/** Stands in for a game's bundler. */
const IMPORTS = {
  ...Object.fromEntries(PACKAGES.map((name) => [name, `/node_modules/${name}/dist/index.mjs`])),
  '@jitl/quickjs-wasmfile-release-sync/emscripten-module':
    '/node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.browser.mjs',
};

const GAME = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>
<script type="module">
  import { loadBundle } from '/out/runtime/index.js';
  const pack = loadBundle(await (await fetch('/game.zip')).arrayBuffer());
  const world = await pack.openWorld({ width: 24, height: 16 });
  try {
    world.seek(100);
  } catch (error) {
    document.title = error.code + ' ' + world.seek(5).hash();
  }
</script>`;

const SCRIPT = `export default {
  init() {},
  step(state, ctx) {
    if (ctx.clock.years() > 5) [].indexOf.call({ length: 2 ** 50 }, 1);
  },
};`;

test('a web page stops an endless built-in, and then replays the world that Node gives', async ({ page }) => {
  const directory = createTemporaryDirectory();
  const [project, bundle] = [join(directory, 'project'), join(directory, 'game.zip')];
  try {
    runHexloomJson('new', project);
    writeFiles(project, { 'worlds/earth/systems/late.js': SCRIPT });
    runHexloomJson('export', project, '--out', bundle);
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: GAME });
      if (pathname === '/game.zip') return route.fulfill({ path: bundle });
      return route.fulfill({ contentType: 'text/javascript', path: join(ROOT, pathname) });
    });
    page.on('pageerror', console.error);
    // Every request is answered by the route above.
    await page.goto('http://localhost/');
    const { hash } = runHexloomJson('simulate', bundle, '--size', '24x16', '--turns', '5');
    await expect(page).toHaveTitle(`script-timeout ${hash}`);
  } finally {
    rmSync(directory, { recursive: true });
  }
});
