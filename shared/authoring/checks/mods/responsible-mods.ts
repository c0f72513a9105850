// Finds the mods in the load order that cause an error, by checking the project again with subsets of them.
import { isErrorDiagnostic, type Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText } from '../../../base/diagnostics/suggest';
import { isAuthoringFile } from '../../../content/file-kinds/authoring-files';
import type { Project } from '../../../project/project';
import { getMountRoot } from '../../../content/file-kinds/project-paths';
import { getDiagnosticKey } from './diagnostic-key';
import { resolveLoadOrder } from '../../../project/packs/load-order';
import type { PackEntry } from '../../../project/packs/pack-entry';

/** Once this many subsets have been checked, the remaining errors are reported without their mods. */
const MAX_CHECKED_SUBSETS = 64;

/** Returns `project` with only `mods` in its load order, and without the bundles that it then does not load. */
function restrictToMods(project: Project, mods: PackEntry[]): Project {
  const requiredPacks = [...project.localPacks.flatMap(({ entry }) => entry ?? []), ...mods];
  const loadedPacks = requiredPacks.flatMap((pack) => resolveLoadOrder(project.packs, pack, []).chain);
  const roots = new Set(['', ...loadedPacks.map(({ root }) => root)]);
  const files = new Map([...project.files].filter(([path]) => roots.has(getMountRoot(path))));
  files.delete('hexloom.json');
  return project.withSource({ files, mods: mods.map(({ id }) => id) });
}

/**
 * Returns a minimal subset of `mods`, in their order, for which `isFailing` returns true. `isFailing(mods)` must be
 * true.
 */
function findMinimalSubset(mods: PackEntry[], isFailing: (subset: PackEntry[]) => boolean): PackEntry[] {
  const subset: PackEntry[] = [];
  for (let candidateCount = mods.length; !isFailing(subset); candidateCount--) {
    let passingCount = 0;
    while (candidateCount - passingCount > 1) {
      const count = (passingCount + candidateCount) >> 1;
      if (isFailing([...mods.slice(0, count), ...subset])) candidateCount = count;
      else passingCount = count;
    }
    subset.unshift(mods[candidateCount - 1]);
  }
  return subset;
}

function describeCause(error: Diagnostic, mods: PackEntry[]): Diagnostic {
  const isInOnlyMod = mods.length === 1 && mods[0].root !== '' && mods[0].root === getMountRoot(error.file);
  if (mods.length === 0 || isInOnlyMod) return error;
  const ids = new Intl.ListFormat('en').format(mods.map(({ id }) => quoteText(id)));
  const cause = mods.length === 1 ? `The mod ${ids} causes this.` : `The mods ${ids} cause this when loaded together.`;
  return {
    ...error,
    severity: isAuthoringFile(error.file) ? 'warning' : 'error',
    message: `${error.message} ${cause}`,
  };
}

/**
 * Adds to each error that the load order causes the ids of the responsible mods. Such an error in goals or a playtest
 * becomes a warning, because the file is valid for the pack that it was written for.
 */
export function annotateResponsibleMods(
  project: Project,
  diagnostics: Diagnostic[],
  collectDiagnostics: (variant: Project) => Diagnostic[],
): Diagnostic[] {
  const mods = project.modIds.flatMap((id) => project.packs.find((pack) => pack.id === id && pack.isMod) ?? []);
  if (mods.length === 0) return diagnostics;
  const singleFileDiagnostics = new Set(project.index.diagnostics);
  const keysBySubset = new Map<string, Set<string>>();
  const getKeys = (subset: PackEntry[]): Set<string> =>
    keysBySubset.getOrInsertComputed(
      subset.map(({ id }) => id).join('/'),
      () => new Set(collectDiagnostics(restrictToMods(project, subset)).map(getDiagnosticKey)),
    );
  return diagnostics.map((diagnostic) => {
    if (
      !isErrorDiagnostic(diagnostic) ||
      singleFileDiagnostics.has(diagnostic) ||
      keysBySubset.size >= MAX_CHECKED_SUBSETS
    )
      return diagnostic;
    const key = getDiagnosticKey(diagnostic);
    const isFailing = (subset: PackEntry[]): boolean => getKeys(subset).has(key);
    return isFailing([]) || !isFailing(mods)
      ? diagnostic
      : describeCause(diagnostic, findMinimalSubset(mods, isFailing));
  });
}
