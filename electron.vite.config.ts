import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const resolveFromRoot = (path: string): string => resolve(import.meta.dirname, path);
const alias = [{ find: '@shared', replacement: resolveFromRoot('shared') }];

// Disables the bundler's timing warnings, which would otherwise be the first output of `npm start`.
const checks = { bundlerTimings: false };

export default defineConfig({
  main: {
    // fflate's Node build declares a `require` that conflicts with electron-vite's.
    resolve: { alias: [...alias, { find: /^fflate$/, replacement: 'fflate/browser' }] },
    build: {
      target: 'node26',
      // typebox is a dependency only for the runtime's types. It loads several times faster when bundled.
      externalizeDeps: { exclude: ['typebox'] },
      reportCompressedSize: false,
      rolldownOptions: {
        checks,
        input: {
          index: resolveFromRoot('electron/shell/index.ts'),
          cli: resolveFromRoot('electron/cli/index.ts'),
          'simulation-worker': resolveFromRoot('electron/services/simulation/simulation-worker.ts'),
          'export-worker': resolveFromRoot('electron/services/export/export-worker.ts'),
          'playtest-worker': resolveFromRoot('electron/services/playtests/playtest-worker.ts'),
          'kernel-helper': resolveFromRoot('electron/services/simulation/kernel-helper.ts'),
          'sweep-worker': resolveFromRoot('electron/services/sweep/sweep-worker.ts'),
        },
        // Chunks share the entries' directory, so that the package root is two levels above every file.
        output: { chunkFileNames: '[name]-[hash].js' },
        external: ['bufferutil', 'utf-8-validate'],
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      externalizeDeps: false,
      // A sandboxed window loads exactly one CommonJS file.
      rolldownOptions: {
        checks,
        input: { index: resolveFromRoot('electron/preload/index.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: resolveFromRoot('renderer'),
    resolve: { alias },
    worker: { format: 'es', rolldownOptions: { checks } },
    plugins: [svelte({ configFile: resolveFromRoot('svelte.config.js') })],
    build: {
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 5000,
      rolldownOptions: { checks, input: resolveFromRoot('renderer/index.html') },
    },
  },
});
