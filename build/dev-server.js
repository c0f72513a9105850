// Runs the browser host with Vite serving the page. Changes to the services or their workers require a restart.
import assert from 'node:assert/strict';
import { createServer as createHttpServer } from 'node:http';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer, createServerModuleRunner, loadConfigFromFile, mergeConfig } from 'vite';
import { ROOT } from './checkout.js';

const { values, positionals } = parseArgs({ options: { port: { type: 'string' } }, allowPositionals: true });
const loaded = await loadConfigFromFile(
  { command: 'serve', mode: 'development' },
  join(ROOT, 'electron.vite.config.ts'),
);
assert(loaded);
const { renderer: pageConfig } = /** @type {{ renderer: import('vite').UserConfig }} */ (loaded.config);

/** @param {string} basePath */
async function createPageServer(basePath) {
  const httpServer = createHttpServer();
  const vite = await createServer(
    mergeConfig(pageConfig, {
      configFile: false,
      base: basePath,
      clearScreen: false,
      server: { middlewareMode: true, cors: false, ws: { server: httpServer } },
      // A dependency that only a worker imports would otherwise be discovered late, and force a page reload.
      optimizeDeps: { entries: ['index.html', '**/*.worker.ts'] },
    }),
  );
  return httpServer.on('request', vite.middlewares);
}

// The host's source uses `import.meta.glob` and the `@shared` alias, so it has to be loaded through Vite.
const hostLoader = await createServer({
  configFile: false,
  root: ROOT,
  cacheDir: 'node_modules/.vite-host',
  resolve: pageConfig.resolve,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const moduleRunner = createServerModuleRunner(hostLoader.environments.ssr, { hmr: false });
const { startBrowserHost } = await moduleRunner.import('/electron/browser-host/browser-host.ts');

const host = await startBrowserHost({
  // npm runs scripts in the package's directory; `INIT_CWD` is where the user typed the path.
  project: positionals.length > 0 ? resolve(process.env.INIT_CWD ?? '.', positionals[0]) : null,
  port: values.port === undefined ? undefined : Number(values.port),
  createPageServer,
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.once(signal, () => host.close().then(() => process.exit()));
console.log(`Hexloom is at ${host.url}`);
