import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { readTemplateFiles } from '../../electron/services/project/templates';
import { Project } from '../../shared/project/project';

const ROOT = resolve(import.meta.dirname, '../..');

function readTexts(directory: string) {
  const entries = existsSync(directory) ? readdirSync(directory, { recursive: true, withFileTypes: true }) : [];
  const paths = entries
    .filter((entry) => /\.(json|js)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(directory, path).replaceAll(sep, '/'), readFileSync(path, 'utf8')]));
}

export const readBuiltinLibrary = () => readTexts(join(ROOT, 'resources'));

export const listTemplateIds = () => readdirSync(join(ROOT, 'templates'));

/** Converts `files` to changes: a string is used as is, `undefined` deletes the file, and other values become JSON. */
export const toFileChanges = (files: Record<string, unknown>) =>
  Object.entries(files).map(([path, content]) => ({
    path,
    after: content === undefined ? null : typeof content === 'string' ? content : JSON.stringify(content, null, 2),
  }));

/** Returns a project that contains only `files`. */
export const createProjectFromFiles = (files: Record<string, unknown>) =>
  new Project({ files: new Map() }).with(toFileChanges(files));

/** Returns the template `id` as `hexloom new` would write it, with `files` replaced. */
export function createTemplateProject(id = 'sandbox', files: Record<string, unknown> = {}) {
  const texts = [...readTemplateFiles(id)].filter((file): file is [string, string] => typeof file[1] === 'string');
  return new Project(new Project({ files: new Map(texts) }).with(toFileChanges(files)).source);
}

/** Returns the resolved built-in environment with the directory name or id `name`. */
export function getBuiltinEnvironment(name = 'earth') {
  const files = new Map([...readBuiltinLibrary()].filter(([path]) => path.startsWith('worlds/')));
  return new Project({ files }).environment(name).environment;
}
