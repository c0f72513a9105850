import type { KnipConfig } from 'knip';

export default {
  // Files that no import statement names. Knip finds the others through package.json and the tools' configurations.
  entry: [
    'build/earth-relief.ts',
    'electron/{shell,cli,preload}/index.ts',
    'electron/cli/commands/*.ts',
    'electron/services/**/*{.service,-worker,kernel-helper}.ts',
    'renderer/main.ts',
    'renderer/**/*.{feature,worker}.ts',
    'shared/**/runtime/index.ts',
    'tests/**/*.{bench,check}.ts',
    'tests/earth/fit.ts',
    'tests/support/killed-save.ts',
  ],
  project: ['{shared,electron,renderer,build,tests}/**/*.{ts,js,svelte,css}', '!tests/fixtures/*/**'],
  compilers: {
    css: (text: string) => Array.from(text.matchAll(/@(import '[^']+';)/g), ([, statement]) => statement).join('\n'),
  },
  ignoreExportsUsedInFile: true,
  // Part of Tiled, which the shipping tests run if it is installed.
  ignoreBinaries: ['tmxrasterizer'],
  paths: { '@shared/*': ['./shared/*'] },
} satisfies KnipConfig;
