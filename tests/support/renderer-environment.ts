import type { Environment } from 'vitest/runtime';

/**
 * A Vitest environment without a DOM, in which Svelte is compiled for the client, because its server build does not run
 * effects.
 */
export default {
  name: 'renderer',
  viteEnvironment: 'client',
  setup: () => ({ teardown() {} }),
} satisfies Environment;
