// Relocates each diagnostic that a local mod causes in a read-only bundle to the mod's line that causes it, which is
// found by bisection.
import { isErrorDiagnostic, toLocation, type Diagnostic, type Location } from '../../../base/diagnostics/diagnostic';
import { getJsonChild, getValueAtPath } from '../../../base/json/json-value';
import type { ContentFile } from '../../../project/files/content-file';
import type { Project } from '../../../project/project';
import { isReadOnlyPath } from '../../../content/file-kinds/project-paths';
import { getDiagnosticKey } from './diagnostic-key';
import { applyModChanges, listModChanges, type ModChange } from './mod-changes';

/** Once this many prefixes have been checked, the remaining diagnostics are reported at the mod's `dependencies`. */
const MAX_CHECKED_PREFIXES = 48;

interface PrefixResult {
  diagnosticKeys: Set<string>;
  /** Composition errors suppress other diagnostics, so the absence of a key is inconclusive when this is true. */
  hasCompositionErrors: boolean;
}

/** Results that stay valid while the author edits the mod, so that most edits need no additional check. */
interface AttributionCache {
  mountedFiles: ContentFile[];
  loadOrderKey: string;
  /** The keys of the diagnostics that the bundles have without the local mods. */
  baselineKeys?: Set<string>;
  changeKeyByDiagnosticKey: Map<string, string>;
}

const cacheByMountedFile = new WeakMap<ContentFile, AttributionCache>();

function getCache({ index, localPacks }: Project): AttributionCache {
  const mountedFiles = index.all.filter(({ root }) => root !== '');
  const loadOrderKey = JSON.stringify(localPacks.map(({ stack }) => stack.chain.map(({ file }) => file)));
  const cache = cacheByMountedFile.get(mountedFiles[0]);
  const hasSameFiles =
    cache?.mountedFiles.length === mountedFiles.length &&
    cache.mountedFiles.every((file, fileIndex) => file === mountedFiles[fileIndex]);
  if (hasSameFiles && cache.loadOrderKey === loadOrderKey) return cache;
  const emptyCache: AttributionCache = { mountedFiles, loadOrderKey, changeKeyByDiagnosticKey: new Map() };
  cacheByMountedFile.set(mountedFiles[0], emptyCache);
  return emptyCache;
}

/** Identifies a change by its content, so that the key is independent of its position in a list. */
const getChangeKey = ({ file, path }: ModChange): string =>
  JSON.stringify([
    file.path,
    path.filter((step) => typeof step === 'string'),
    getValueAtPath(file.document.value, path),
  ]);

function locateChange({ file: { document }, path }: ModChange): Location {
  const isEntry =
    typeof path.at(-1) === 'number' && getJsonChild(getValueAtPath(document.value, path), 'id') !== undefined;
  return document.locate(isEntry ? [...path, 'id'] : path);
}

class ChangeBisector {
  private readonly resultByCount = new Map<number, PrefixResult>();

  constructor(
    private readonly project: Project,
    private readonly changes: ModChange[],
    private readonly collectDiagnostics: (variant: Project) => Diagnostic[],
  ) {}

  /** Checks the project with the first `count` changes applied. */
  checkPrefix(count: number): PrefixResult {
    return this.resultByCount.getOrInsertComputed(count, () => {
      const variant = applyModChanges(this.project, this.changes.slice(0, count));
      return {
        diagnosticKeys: new Set(this.collectDiagnostics(variant).map(getDiagnosticKey)),
        hasCompositionErrors: [variant.index, ...variant.environmentsToCheck].some(({ diagnostics }) =>
          diagnostics.some(isErrorDiagnostic),
        ),
      };
    });
  }

  /**
   * Returns the change that introduces the diagnostic `diagnosticKey`, or undefined if finding it would exceed
   * `MAX_CHECKED_PREFIXES` checks.
   */
  findCause(diagnosticKey: string): ModChange | undefined {
    let presentCount = this.changes.length;
    let untestedCounts = [...this.changes.keys()].slice(1);
    while (untestedCounts.length > 0) {
      const middleIndex = untestedCounts.length >> 1;
      const count = untestedCounts[middleIndex];
      if (this.resultByCount.size >= MAX_CHECKED_PREFIXES && !this.resultByCount.has(count)) return undefined;
      const { diagnosticKeys, hasCompositionErrors } = this.checkPrefix(count);
      if (diagnosticKeys.has(diagnosticKey))
        [presentCount, untestedCounts] = [count, untestedCounts.slice(0, middleIndex)];
      else if (hasCompositionErrors) untestedCounts = untestedCounts.toSpliced(middleIndex, 1);
      else untestedCounts = untestedCounts.slice(middleIndex + 1);
    }
    return this.changes[presentCount - 1];
  }
}

/**
 * Returns `diagnostics` with each one that lies in a read-only bundle, and that the bundle does not have without the
 * project's local mods, relocated to the change that causes it.
 */
export function relocateDiagnosticsToLocalMods(
  project: Project,
  diagnostics: Diagnostic[],
  collectDiagnostics: (variant: Project) => Diagnostic[],
): Diagnostic[] {
  const mod = project.packs.find(({ root, isMod }) => root === '' && isMod);
  if (!mod || !diagnostics.some(({ file }) => isReadOnlyPath(file))) return diagnostics;
  const changes = listModChanges(project);
  const bisector = new ChangeBisector(project, changes, collectDiagnostics);
  const cache = getCache(project);
  const baselineKeys = (cache.baselineKeys ??= bisector.checkPrefix(0).diagnosticKeys);
  const changeByKey = new Map<string | undefined, ModChange>(changes.map((change) => [getChangeKey(change), change]));
  const previousChangeKeys = cache.changeKeyByDiagnosticKey;
  cache.changeKeyByDiagnosticKey = new Map();

  return diagnostics.map((diagnostic) => {
    const key = getDiagnosticKey(diagnostic);
    if (!isReadOnlyPath(diagnostic.file) || baselineKeys.has(key)) return diagnostic;
    const cause = changeByKey.get(previousChangeKeys.get(key)) ?? bisector.findCause(key);
    if (cause) cache.changeKeyByDiagnosticKey.set(key, getChangeKey(cause));
    const { severity, code, message, file, line } = diagnostic;
    return {
      severity,
      code,
      message: `${message} The problem appears at ${file}:${line}, as a result of this line of the mod.`,
      ...(cause ? locateChange(cause) : toLocation(mod.game.findOrigin(['dependencies'])!)),
    };
  });
}
