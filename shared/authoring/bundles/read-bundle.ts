import { createFileDiagnostic, UserError, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText } from '../../base/diagnostics/suggest';
import { JsonDocument } from '../../base/json/json-document';
import { isObject, isJsonEqual, normalizeUnicode, type JsonObject } from '../../base/json/json-value';
import { LIMITS } from '../../base/limits';
import { createPackEntry } from '../../project/packs/pack-entry';
import { formatAssetReference, isAssetPath, isIgnoredPath } from '../../content/file-kinds/assets';
import { ContentFile } from '../../project/files/content-file';
import type { ProjectFiles } from '../../project/files/file-index';
import { checkPortablePaths } from '../../content/file-kinds/path-checks';
import {
  isProjectFile,
  isReadOnlyPath,
  classifyPath,
  getPortabilityError,
} from '../../content/file-kinds/project-paths';
import { FORMAT_VERSION } from '../../content/schemas/settings-schema';
import { MODEL_VERSION } from '../../content/worlds/recipe';
import { BundleArchive } from './bundle-archive';
import { BUNDLE_MANIFEST, computeChecksum, type BundleManifest } from './bundle-manifest';

export interface Bundle {
  /** The parsed bundle.json. Undefined for an environment package, which has none. */
  manifest?: BundleManifest;
  /** The files in project layout, as `new Project({ files })` expects. */
  files: ProjectFiles;
  /** The bytes of each asset, by the reference that `files` holds. */
  assets: ReadonlyMap<string, Uint8Array>;
  /**
   * Warnings for the zip entries that were ignored and, with `acceptEdits`, for the files that differ from the
   * manifest.
   */
  warnings: Diagnostic[];
}

export interface ReadBundleOptions {
  /** A native SHA-256 implementation from the host, which is several times faster than the portable default. */
  sha256?: typeof computeChecksum;
  /** Reports files that differ from the manifest as warnings. By default, the first difference throws. */
  acceptEdits?: boolean;
}

interface ExtractedFile {
  bytes: Uint8Array;
  sha256: string;
}

const MAX_IGNORED_FILE_WARNINGS = 20;

function decodeText(path: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new UserError('not-utf8', `${quoteText(path)} in the bundle is not UTF-8 text.`);
  }
}

function assertTextSize(path: string, byteCount: number): void {
  if (byteCount <= LIMITS.jsonBytes) return;
  const message = `${quoteText(path)} in the bundle is over the size limit of ${LIMITS.jsonBytes / 2 ** 20} MB a file.`;
  throw new UserError('file-too-large', message);
}

function assertPortablePaths(paths: string[]): void {
  const [diagnostic] = checkPortablePaths(paths);
  if (diagnostic) throw new UserError(diagnostic.code, `The bundle cannot be unpacked safely. ${diagnostic.message}`);
}

function readManifestObject(archive: BundleArchive): JsonObject {
  const path = archive.manifestPath;
  assertTextSize(path, archive.sizeByPath.get(path)!);
  const { value, parseError } = new JsonDocument(path, decodeText(path, archive.extract([path]).get(path)!));
  if (isObject(value)) return normalizeUnicode(value) as JsonObject;
  const cause = parseError?.message ?? 'It should hold an object.';
  throw new UserError('damaged-bundle', `The bundle is damaged: ${path} cannot be read. ${cause}`);
}

function validateManifest(value: JsonObject): BundleManifest {
  const { format, id, version, files, dependencies = {} } = value;
  if (typeof format === 'number' && format > FORMAT_VERSION) {
    throw new UserError(
      'newer-format',
      `The bundle is in format ${format}, which is newer than this Hexloom reads (${FORMAT_VERSION}). Update Hexloom.`,
    );
  }
  const isName = (name: unknown): boolean => typeof name === 'string' && !getPortabilityError(name);
  const checks = {
    format: format === FORMAT_VERSION,
    id: isName(id),
    version: isName(version),
    files: isObject(files) && Object.keys(files).length < LIMITS.bundleEntries,
    dependencies: isObject(dependencies),
  };
  const invalidKey = Object.entries(checks).find(([, isValid]) => !isValid)?.[0];
  if (!invalidKey) return { ...value, dependencies } as unknown as BundleManifest;
  throw new UserError(
    'damaged-bundle',
    `The bundle is damaged: ${BUNDLE_MANIFEST} has no valid ${quoteText(invalidKey)}.`,
  );
}

function extractFiles(
  archive: BundleArchive,
  paths: string[],
  sha256: typeof computeChecksum,
): Map<string, ExtractedFile> {
  return new Map(Array.from(archive.extract(paths), ([path, bytes]) => [path, { bytes, sha256: sha256(bytes) }]));
}

/** Returns the files that `manifest` lists, and the archive's paths that were used for them. */
function extractListedFiles(
  archive: BundleArchive,
  { files: checksums }: BundleManifest,
  sha256: typeof computeChecksum,
): { files: Map<string, ExtractedFile>; usedPaths: Set<string> } {
  const listedPaths = Object.keys(checksums);
  assertPortablePaths([BUNDLE_MANIFEST, ...listedPaths]);
  for (const path of listedPaths.filter(isProjectFile)) assertTextSize(path, archive.sizeByPath.get(path) ?? 0);
  const files = extractFiles(archive, listedPaths, sha256);
  const usedPaths = new Set([BUNDLE_MANIFEST, ...files.keys()]);

  // A zip does not record the code page of non-UTF-8 names, so such an entry is identified by its checksum.
  const isNonAscii = (path: string): boolean => /\P{ASCII}/u.test(path);
  const missingPaths = listedPaths.filter((path) => !files.has(path) && isNonAscii(path));
  if (missingPaths.length === 0) return { files, usedPaths };
  const legacyPaths = [...archive.sizeByPath.keys()].filter((path) => !usedPaths.has(path) && isNonAscii(path));
  const legacyByChecksum = Map.groupBy(extractFiles(archive, legacyPaths, sha256), ([, file]) => file.sha256);
  for (const path of missingPaths) {
    const match = legacyByChecksum.get(checksums[path])?.pop();
    if (!match) continue;
    usedPaths.add(match[0]);
    files.set(path, match[1]);
  }
  return { files, usedPaths };
}

function toProjectFiles(extracted: Iterable<[string, ExtractedFile]>): Pick<Bundle, 'files' | 'assets'> {
  const files = new Map<string, string>();
  const assets = new Map<string, Uint8Array>();
  for (const [path, { bytes, sha256 }] of extracted) {
    if (isProjectFile(path)) files.set(path, decodeText(path, bytes));
    else if (isAssetPath(path) && !isReadOnlyPath(path)) {
      const reference = formatAssetReference(sha256, bytes.length);
      files.set(path, reference);
      assets.set(reference, bytes);
    }
  }
  return { files, assets };
}

function describeIgnoredFiles(archive: BundleArchive, usedPaths: Set<string>): Diagnostic[] {
  const paths = [...archive.outsideNames, ...archive.sizeByPath.keys().filter((path) => !usedPaths.has(path))];
  const messages = paths
    .slice(0, MAX_IGNORED_FILE_WARNINGS)
    .map((path) => `${quoteText(path)} was added to the zip after export, and is ignored.`);
  if (paths.length > messages.length) messages.push(`${paths.length - messages.length} more added files are ignored.`);
  return messages.map((message) => createFileDiagnostic('warning', 'unlisted-file', archive.manifestPath, message));
}

function findChangedFiles({ files: checksums }: BundleManifest, files: Map<string, ExtractedFile>): Diagnostic[] {
  return Object.entries(checksums).flatMap(([path, expected]) => {
    const actual = files.get(path)?.sha256;
    if (actual === expected) return [];
    const [code, cause] = actual
      ? ['bad-checksum', `the SHA-256 checksum of ${quoteText(path)} is wrong`]
      : ['damaged-bundle', `${quoteText(path)} is listed with a checksum but is missing`];
    return createFileDiagnostic('warning', code, path, `The bundle was damaged or changed after export: ${cause}.`);
  });
}

/**
 * Compares bundle.json with game.json. Mods are mounted and ordered by bundle.json, which no checksum covers, but are
 * loaded from game.json.
 */
function findManifestMismatch(manifest: BundleManifest, files: ProjectFiles): Diagnostic[] {
  const games = [...files].flatMap(([path, text]) => {
    const classification = classifyPath(path);
    return classification?.kind === 'game'
      ? [createPackEntry(new ContentFile(path, text, classification)).game.value]
      : [];
  });
  const game = games.find(({ id }) => id === manifest.id) ?? games.at(0);
  const key = (['id', 'version', 'dependencies'] as const).find(
    (candidate) => game && !isJsonEqual(game[candidate], manifest[candidate]),
  );
  if (game && !key) return [];
  const cause = key
    ? `${BUNDLE_MANIFEST} gives the ${key} ${JSON.stringify(manifest[key])}, but game.json ${JSON.stringify(game?.[key])}`
    : 'it holds no game.json';
  return [
    createFileDiagnostic(
      'warning',
      'damaged-bundle',
      BUNDLE_MANIFEST,
      `The bundle was changed after export: ${cause}.`,
    ),
  ];
}

function readPack(archive: BundleArchive, { sha256 = computeChecksum, acceptEdits }: ReadBundleOptions): Bundle {
  const warnOrThrow = (warnings: Diagnostic[]): Diagnostic[] => {
    if (acceptEdits || warnings.length === 0) return warnings;
    const hint = 'Get or export it again, or make it a project with `hexloom import`.';
    throw new UserError(warnings[0].code, `${warnings[0].message} ${hint}`);
  };
  const manifest = validateManifest(readManifestObject(archive));
  const { files: extracted, usedPaths } = extractListedFiles(archive, manifest, sha256);
  const changes = warnOrThrow(findChangedFiles(manifest, extracted));
  const { files, assets } = toProjectFiles(extracted);
  const mismatch = warnOrThrow(findManifestMismatch(manifest, files));
  return { manifest, files, assets, warnings: [...changes, ...mismatch, ...describeIgnoredFiles(archive, usedPaths)] };
}

function readEnvironmentPackage(archive: BundleArchive, { sha256 = computeChecksum }: ReadBundleOptions): Bundle {
  const { id } = readManifestObject(archive);
  const directory = `worlds/${typeof id === 'string' && !getPortabilityError(id) ? id : 'environment'}/`;
  const paths = [...archive.sizeByPath.keys()].filter((path) => !isIgnoredPath(path));
  assertPortablePaths(paths);
  for (const path of paths) if (isProjectFile(directory + path)) assertTextSize(path, archive.sizeByPath.get(path)!);
  const extracted = extractFiles(archive, paths, sha256);
  return {
    ...toProjectFiles(Array.from(extracted, ([path, file]) => [directory + path, file])),
    warnings: describeIgnoredFiles(archive, new Set(paths)),
  };
}

/**
 * Reads an untrusted bundle or environment package from `bytes`. Throws a `UserError` that names the cause if it is
 * invalid.
 */
export function readBundle(bytes: Uint8Array, options: ReadBundleOptions = {}): Bundle {
  const archive = new BundleArchive(bytes);
  return (archive.manifestPath === BUNDLE_MANIFEST ? readPack : readEnvironmentPackage)(archive, options);
}

/** Returns a bundle's files with each path prefixed by `zipPath`, which has the form `dependencies/<name>.zip`. */
export const mountBundleFiles = (zipPath: string, { files }: Pick<Bundle, 'files'>): [path: string, text: string][] =>
  Array.from(files, ([path, text]) => [`${zipPath}/${path}`, text]);

/**
 * Returns a warning if the bundle was exported with another `MODEL_VERSION`, under which its seeds may generate
 * different worlds.
 */
export function checkModelVersion({ manifest }: Bundle): Diagnostic[] {
  if (!manifest || manifest.model_version === MODEL_VERSION) return [];
  const message = `The bundle was made with model ${manifest.model_version}, and this Hexloom has model ${MODEL_VERSION}, so a seed may give another world. Use the Hexloom that made it for the very same ones.`;
  return [createFileDiagnostic('warning', 'other-model', BUNDLE_MANIFEST, message)];
}
