import { createFileDiagnostic, type Diagnostic } from '../../base/diagnostics/diagnostic';
import { findNearMatch, quoteText } from '../../base/diagnostics/suggest';
import { FILE_KINDS } from './file-kinds';
import {
  getCollectionPath,
  isScriptPath,
  classifyPath,
  getFileStem,
  getPortabilityError,
  WRONG_EXTENSION,
} from './project-paths';

/** The maximum length of a project-relative path, in characters. macOS limits a full path to 1,024 bytes. */
const MAX_PATH_LENGTH = 1000;

const KNOWN_PATHS = Object.values(FILE_KINDS)
  .flatMap(({ paths }) => paths.map((path) => path.split('/')))
  .filter((pattern) => !pattern.at(-1)!.includes('*'));

/** Returns the recognized path that `path` was probably intended to be, if any. */
function suggestPath(path: string): string | undefined {
  const renamed = path.replace(WRONG_EXTENSION, '.json');
  if (renamed !== path && classifyPath(renamed)) return renamed;
  const segments = path.split('/');
  if (/^worlds\/collections\/[^/]+\.json$/.test(path)) return getCollectionPath(getFileStem(path));
  if (/^worlds\/[^/]+\/.*\.js$/.test(path) && segments[1] !== 'collections')
    return `worlds/${segments[1]}/systems/${segments.at(-1)}`;

  const fillPattern = (pattern: string[]): string =>
    pattern
      .map((name, depth) =>
        name !== '*' ? name : segments[0] === pattern[0] && depth < segments.length - 1 ? segments[depth] : '<name>',
      )
      .join('/');
  const nearMatch = findNearMatch(
    path,
    KNOWN_PATHS.filter((pattern) => pattern.length === segments.length).map(fillPattern),
  );
  if (nearMatch || classifyPath(path)) return nearMatch;
  const sameNamePatterns = KNOWN_PATHS.filter((pattern) => pattern.at(-1) === segments.at(-1));
  const nearest = sameNamePatterns.findLast(([top]) => top === segments[0]) ?? sameNamePatterns.at(0);
  return nearest && fillPattern(nearest);
}

/** Reports each of the unrecognized `paths` that is a near match of a recognized path. */
export const checkMisplacedFiles = (paths: string[]): Diagnostic[] =>
  paths.flatMap((path) => {
    const suggestion = isScriptPath(path) ? undefined : suggestPath(path);
    if (!suggestion) return [];
    const isOnlyCase = suggestion.toLowerCase() === path.toLowerCase();
    const cause = isOnlyCase ? ', because names are case-sensitive' : '';
    return [
      createFileDiagnostic(
        isOnlyCase ? 'error' : 'warning',
        'unread-file',
        path,
        `Hexloom does not read this file${cause}; did you mean ${quoteText(suggestion)}?`,
      ),
    ];
  });

/** Returns errors for the `paths` that some file systems cannot store or cannot distinguish. */
export function checkPortablePaths(paths: string[]): Diagnostic[] {
  const files = new Set(paths);
  const spellingByFolded = new Map<string, string>();
  const seen = new Set<string>();
  const diagnostics: Diagnostic[] = [];
  for (const path of paths) {
    const addError = (code: string, message: string): void =>
      void diagnostics.push(createFileDiagnostic('error', code, path, message));
    if (path.length > MAX_PATH_LENGTH) {
      addError(
        'unportable-name',
        `The path ${quoteText(path)} is over the limit of ${MAX_PATH_LENGTH} characters. Shorten it.`,
      );
      continue;
    }
    let directory = '';
    for (const name of path.split('/')) {
      const spelling = directory + name;
      const folded = directory + name.normalize('NFC').toLowerCase();
      directory = `${spelling}/`;
      if (spelling !== path && files.has(spelling))
        addError('unportable-name', `${quoteText(spelling)} is both a file and a folder. Rename either.`);
      if (seen.has(spelling)) continue;
      seen.add(spelling);
      const reason = getPortabilityError(name);
      if (reason) addError('unportable-name', `The name ${quoteText(name)} is not portable: ${reason}. Rename it.`);
      const conflictingPath = spellingByFolded.get(folded);
      if (conflictingPath)
        addError(
          'case-clash',
          `${quoteText(spelling)} and ${quoteText(conflictingPath)} differ only by case or accent encoding, so Windows and macOS would take them for one. Rename either.`,
        );
      else spellingByFolded.set(folded, spelling);
    }
  }
  return diagnostics;
}
