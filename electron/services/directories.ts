import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

// This module is two directories below the package root, both as source and as a chunk in out/main.
const packageRoot = resolve(import.meta.dirname, '../..');
// An installer stores the content as regular files next to the asar archive.
const contentRoot = packageRoot.replace(/app\.asar(\.unpacked)?$/, '');

/** The paths of the files that are installed with Hexloom. */
export const INSTALLED_PATHS = {
  root: packageRoot,
  icon: join(contentRoot, 'resources/icons/hexloom.png'),
  page: join(packageRoot, 'out/renderer'),
  preload: join(packageRoot, 'out/preload/index.cjs'),
  templates: join(contentRoot, 'templates'),
  library: join(contentRoot, 'resources'),
};

/** Returns the directory for preferences, recent projects, drafts and history. */
export const getDataDirectory = (): string =>
  resolve(process.env.HEXLOOM_DATA || envPaths('hexloom', { suffix: '' }).data);

export const getProjectsDirectory = (): string => resolve(process.env.HEXLOOM_PROJECTS || join(homedir(), 'Hexloom'));

/** Returns the path of `file` outside the asar archive, from which a worker thread can load it. */
export const toUnpackedPath = (file: string): string => file.replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked');
