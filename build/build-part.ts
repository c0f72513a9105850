// Builds only the named parts of the app (main, preload, renderer), which is faster than a full build.
import { resolveConfig } from 'electron-vite';
import { build } from 'vite';

process.env.NODE_ENV_ELECTRON_VITE = 'production';
const { config } = await resolveConfig({ logLevel: 'warn' }, 'build', 'production');
for (const part of process.argv.slice(2) as ('main' | 'preload' | 'renderer')[]) await build(config?.[part]);
