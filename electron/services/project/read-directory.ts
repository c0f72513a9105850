import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { type Diagnostic, getFileStartLocation } from '@shared/base/diagnostics/diagnostic';
import { LIMITS } from '@shared/base/limits';
import { toUserError } from '../error-handling';

export interface DirectoryContents {
  files: Map<string, string>;
  unreadable: Diagnostic[];
}

export function isInsideDirectory(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return relativePath.split(sep)[0] !== '..' && !isAbsolute(relativePath);
}

const createReadError = (file: string, code: string, message: string): Diagnostic => ({
  ...getFileStartLocation(file),
  severity: 'error',
  code,
  message,
});

/** Returns whether `name` is metadata of a system or tool, such as `.DS_Store`, `._biomes.json` or `.git`. */
export const isIgnoredEntry = (name: string): boolean =>
  name.startsWith('.') || name === 'node_modules' || name === '__MACOSX';

export const isTextFile = (path: string): boolean => /\.(json|js)$/i.test(path);

/**
 * Calls `visit` for each file under `root` that passes `filter`, in sorted order, and returns diagnostics for entries
 * that could not be read. Paths are normalized to NFC, because macOS may store them decomposed.
 */
export function walkDirectory(
  root: string,
  filter: (path: string) => boolean,
  visit: (path: string, file: string, bytes: number) => Diagnostic | void,
): Diagnostic[] {
  const realRoot = realpathSync.native(root);
  const diagnostics: Diagnostic[] = [];
  const linkedDirectories = new Set<string>();

  function visitEntry(path: string, file: string, isLink: boolean, ancestors: string[]): Diagnostic | void {
    const real = isLink ? realpathSync.native(file) : file;
    if (!isInsideDirectory(realRoot, real))
      return createReadError(path, 'link-leaves-project', 'This link leads out of the project. Copy its target in.');
    // Without the `linkedDirectories` check, directories that link to each other would produce an unbounded number of
    // paths.
    if (ancestors.includes(real) || (isLink && linkedDirectories.has(real)))
      return createReadError(path, 'link-cycle', 'This link leads to a folder that is already being read. Remove it.');
    const stats = statSync(real);
    if (isLink && stats.isDirectory()) linkedDirectories.add(real);
    if (stats.isDirectory()) visitDirectory(`${path}/`, [...ancestors, real]);
    else if (stats.isFile()) return visit(path, real, stats.size);
  }

  function visitDirectory(prefix: string, ancestors: string[]): void {
    const directory = ancestors[ancestors.length - 1];
    const entries = readdirSync(directory, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    const entriesByName = Map.groupBy(entries, ({ name }) => name.normalize());
    for (const entry of entries) {
      // Names that differ only in normalization stay distinct, so that the checks report them.
      const name = entry.name.normalize();
      const path = prefix + (entriesByName.get(name)?.length === 1 ? name : entry.name);
      if (isIgnoredEntry(entry.name) || !filter(path)) continue;
      try {
        const diagnostic = visitEntry(path, join(directory, entry.name), entry.isSymbolicLink(), ancestors);
        if (diagnostic) diagnostics.push(diagnostic);
      } catch (error) {
        const userError = toUserError(error, 'This file');
        if (!userError) throw error;
        diagnostics.push(
          createReadError(path, userError.code === 'disk' ? 'unreadable-file' : userError.code, userError.message),
        );
      }
    }
  }

  visitDirectory('', [realRoot]);
  return diagnostics;
}

function createEncodingError(path: string, text: string): Diagnostic {
  const lines = text.slice(0, text.indexOf('\uFFFD')).split('\n');
  const [line, column] = [lines.length, lines[lines.length - 1].length + 1];
  return {
    ...createReadError(path, 'not-utf8', 'This file is not UTF-8 text. Save it again with the encoding UTF-8.'),
    ...{ line, column, endLine: line, endColumn: column + 1 },
  };
}

/** Returns the text of `file`, including any byte-order mark, or a diagnostic if it is too large or not UTF-8. */
export function readText(path: string, file: string, size: number): string | Diagnostic {
  if (size > LIMITS.jsonBytes)
    return createReadError(
      path,
      'file-too-large',
      `This file is past the limit of ${LIMITS.jsonBytes / 2 ** 20} MB. Split it.`,
    );
  const bytes = readFileSync(file);
  return isUtf8(bytes) ? bytes.toString() : createEncodingError(path, bytes.toString());
}

export function addTextFile(files: Map<string, string>, path: string, file: string, size: number): Diagnostic | void {
  const text = readText(path, file, size);
  if (typeof text !== 'string') return text;
  files.set(path, text);
}

export function readTextFiles(root: string): DirectoryContents {
  const files = new Map<string, string>();
  const unreadable = walkDirectory(
    root,
    () => true,
    (path, file, size) => (isTextFile(path) ? addTextFile(files, path, file, size) : undefined),
  );
  return { files, unreadable };
}
