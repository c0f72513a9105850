import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { checkModelVersion, mountBundleFiles } from '@shared/authoring/bundles/read-bundle';
import {
  createFileDiagnostic,
  type Diagnostic,
  getFileStartLocation,
  UserError,
} from '@shared/base/diagnostics/diagnostic';
import { applyFileChanges } from '@shared/base/text-edits/edit';
import { LIMITS } from '@shared/base/limits';
import { isAssetPath } from '@shared/content/file-kinds/assets';
import { Project } from '@shared/project/project';
import { isProjectFile } from '@shared/content/file-kinds/project-paths';
import { mountMods } from '@shared/authoring/bundles/shipped-project';
import { toUserError } from '../error-handling';
import { readAssetReference } from './asset-files';
import { type BundleFile, readBundleFile, readDependency } from './bundle-files';
import { listInterruptedChanges } from './interrupted-saves';
import { isDependencyZip, isLoadedPath, isSourcePath } from './project-paths';
import { addTextFile, type DirectoryContents, isTextFile, walkDirectory } from './read-directory';
import { diagnoseUnreadDependency, diagnoseSourceCaseMismatches } from './unread-files';

export const isProjectDirectory = (directory: string): boolean =>
  ['hexloom.json', 'worlds', 'games'].some((name) => existsSync(join(directory, name)));

/** Returns the project directory for `path`, which may also be the project's hexloom.json. */
export const getProjectRoot = (path: string): string => (basename(path) === 'hexloom.json' ? dirname(path) : path);

/** The dependency bundles of a project, keyed by their path in the project. */
export type Dependencies = Map<string, BundleFile>;

/**
 * Adds the reference of the asset `file` to `files` under `path`. Returns a warning, not an error, if it is too large
 * or unreadable, because assets do not affect simulation.
 */
function addAsset(files: Map<string, string>, path: string, file: string, byteCount: number): Diagnostic | void {
  if (byteCount > LIMITS.bundleBytes) {
    const message = `This file is past the limit of ${LIMITS.bundleBytes / 2 ** 30} GB, so it is not moved or exported.`;
    return createFileDiagnostic('warning', 'file-too-large', path, message);
  }
  try {
    files.set(path, readAssetReference(file));
  } catch (error) {
    const userError = toUserError(error, 'This file');
    if (!userError) throw error;
    return createFileDiagnostic('warning', 'unreadable-file', path, userError.message);
  }
}

/**
 * Returns the bundle's `warnings` with their file set to `zipPath`, because the zip is the file that the author can
 * fix.
 */
const relocateWarnings = (zipPath: string, { warnings }: BundleFile): Diagnostic[] =>
  warnings.map((warning) => ({ ...warning, file: zipPath }));

export function readProjectDirectory(root: string): DirectoryContents & { dependencies: Dependencies } {
  const files = new Map<string, string>();
  const dependencies: Dependencies = new Map();
  const diagnostics = walkDirectory(root, isLoadedPath, (path, file, size) => {
    if (isProjectFile(path)) return addTextFile(files, path, file, size);
    if (isAssetPath(path)) return addAsset(files, path, file, size);
    if (!isDependencyZip(path)) return diagnoseUnreadDependency(path);
    const bundle = readDependency(file);
    dependencies.set(path, bundle);
    for (const [entryPath, text] of mountBundleFiles(path, bundle)) files.set(entryPath, text);
  });
  const unreadable = [
    ...diagnoseSourceCaseMismatches(root),
    // Only diagnostics of source paths are reported: a licence is often a link to an enclosing repository's licence
    // file, and an export lists it as omitted.
    ...diagnostics.filter(({ file }) => isSourcePath(file)),
    ...dependencies.entries().flatMap(([path, bundle]) => relocateWarnings(path, bundle)),
  ];
  return { files, unreadable, dependencies };
}

export interface ProjectOnDisk extends DirectoryContents {
  dependencies: Dependencies;
  isBundle: boolean;
}

function assertNotInsideProject(path: string): void {
  for (let directory = resolve(path); directory !== dirname(directory);) {
    directory = dirname(directory);
    if (isSourcePath(relative(directory, path).split(sep)[0]) && existsSync(join(directory, 'hexloom.json')))
      throw new UserError('no-project', `${path} is a part of the project ${directory}. Open that instead.`);
  }
}

/** Reads the project directory or bundle at `path`. It never writes. */
export function readProject(path: string): ProjectOnDisk {
  if (!existsSync(path)) throw new UserError('no-project', `${path} does not exist.`);
  if (!statSync(path).isDirectory()) {
    if (isTextFile(path)) assertNotInsideProject(path);
    const bundle = readBundleFile(path);
    const unreadable = [...checkModelVersion(bundle), ...bundle.warnings];
    return { files: new Map(bundle.files), unreadable, dependencies: new Map(), isBundle: true };
  }
  if (!isProjectDirectory(path)) {
    assertNotInsideProject(path);
    throw new UserError('no-project', `${path} is not a project: it has no hexloom.json, worlds/ or games/.`);
  }
  return { ...readProjectDirectory(path), isBundle: false };
}

const createInterruptedSaveWarning = (path: string): Diagnostic => ({
  ...getFileStartLocation(path),
  severity: 'warning',
  code: 'interrupted-save',
  message: 'A save was cut short before this file, which is read as if it had finished. Save again in the studio.',
});

/** Loads the project at `path`, with the bundles in `modFiles` applied over it in order. */
export function loadProject(path: string, modFiles: string[] = []): Project {
  const root = getProjectRoot(path);
  const { files, unreadable, isBundle } = readProject(root);
  const unsaved = isBundle ? [] : listInterruptedChanges(root, files);
  const mods = modFiles.map((file) => readBundleFile(file));
  const diagnostics = [
    ...unreadable,
    ...unsaved.map(({ path }) => createInterruptedSaveWarning(path)),
    ...mods.flatMap((mod, index) => relocateWarnings(basename(modFiles[index]), mod)),
  ];
  return new Project(mountMods({ files: applyFileChanges(files, unsaved), unreadable: diagnostics }, mods));
}
