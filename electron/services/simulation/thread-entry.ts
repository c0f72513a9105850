import { join } from 'node:path';
import { INSTALLED_PATHS, toUnpackedPath } from '../directories';

/** Returns the path of the built worker entry `name`. */
export const getWorkerEntryPath = (name: string): string =>
  toUnpackedPath(join(INSTALLED_PATHS.root, 'out/main', `${name}.js`));
