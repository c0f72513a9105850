// `npm start`: installs and builds if necessary, then opens the studio. Arguments are passed to `hexloom studio`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfStale, installPackages, ROOT } from './checkout.js';

installPackages();
buildIfStale();

// npm runs scripts in the package directory, but a project path is relative to the user's working directory.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'studio');
await import(pathToFileURL(join(ROOT, 'out/main/cli.js')).href);
