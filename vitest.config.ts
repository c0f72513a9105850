import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'shared') } },
  test: {
    coverage: {
      include: ['{shared,electron,renderer}/**/*.ts'],
      exclude: ['**/*.{test,d}.ts'],
      reporter: ['text-summary', 'html'],
      reportOnFailure: true,
    },
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Importing `electron` in plain Node would otherwise start its download.
    env: { ELECTRON_OVERRIDE_DIST_PATH: '/nonexistent' },
    projects: [
      { extends: true, test: { name: 'node', include: ['{shared,electron,build,tests}/**/*.test.ts'] } },
      {
        extends: true,
        plugins: [svelte()],
        resolve: { conditions: ['browser'] },
        test: {
          name: 'renderer',
          include: ['renderer/**/*.test.ts'],
          environment: './tests/support/renderer-environment.ts',
          setupFiles: ['./tests/support/renderer-setup.ts'],
        },
      },
    ],
  },
});
