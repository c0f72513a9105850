import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { runHexloomJson, ROOT, createTemporaryDirectory } from '../support/cli';

const GAME = `<script type="module">
  import { loadBundle } from './runtime.js';
  const pack = loadBundle(await (await fetch('sandbox.zip')).arrayBuffer());
  const world = await pack.openWorld({ width: 48, height: 30 });
  document.title = world.seek(5).hash();
</script>`;

test('a plain web page, with no special headers, plays the same world as Node', async ({ page }) => {
  const directory = createTemporaryDirectory();
  const bundle = join(directory, 'sandbox.zip');
  runHexloomJson('new', join(directory, 'project'));
  runHexloomJson('export', join(directory, 'project'), '--out', bundle);
  const files: Record<string, [string, string | Buffer]> = {
    '/runtime.js': ['text/javascript', readFileSync(join(ROOT, 'out/runtime/index.js'))],
    '/sandbox.zip': ['application/zip', readFileSync(bundle)],
  };
  const server = createServer(({ url = '' }, response) => {
    const [type, body] = files[url] ?? ['text/html', GAME];
    response.writeHead(200, { 'Content-Type': type }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    page.on('pageerror', console.error);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await expect(page).toHaveTitle(runHexloomJson('simulate', bundle, '--size', '48x30', '--turns', '5').hash);
  } finally {
    server.close();
    rmSync(directory, { recursive: true });
  }
});
