import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// These checks need more than Node and npm: Tiled, git and the package registry.
export default defineConfig({
  ...base,
  root: resolve(import.meta.dirname, '../..'),
  test: {
    ...base.test,
    projects: undefined,
    include: ['tests/shipping/*.check.ts'],
    testTimeout: 600_000,
    maxWorkers: 2,
  },
});
