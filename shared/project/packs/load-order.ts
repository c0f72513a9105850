import compare from 'semver/functions/compare';
import satisfies from 'semver/functions/satisfies';
import validVersion from 'semver/functions/valid';
import minVersion from 'semver/ranges/min-version';
import validRange from 'semver/ranges/valid';
import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { findClosestName, quoteText } from '../../base/diagnostics/suggest';
import type { PackEntry } from './pack-entry';

export const getPackVersion = (pack: PackEntry): string => validVersion(pack.game.value.version) ?? '0.0.0';

/**
 * Returns `range` with its lower bound raised to `version`, or `range` itself if that bound is already at least
 * `version`. A `^`, `~` or `>=` operator is retained.
 */
export function raiseRangeLowerBound(range: string, version: string): string {
  const lowerBound = validRange(range) && minVersion(range);
  if (lowerBound && compare(lowerBound, version) >= 0) return range;
  const operator = validRange(range) === '*' ? '>=' : (/^(~|>=)\s*\S+$/.exec(range)?.[1] ?? '^');
  return operator + version;
}

/** Returns the newest pack with `id` that satisfies `range`, or else the newest with `id`. */
export function findNewestPack(packs: PackEntry[], id: string, range = '*'): PackEntry | undefined {
  const candidates = packs
    .filter((pack) => pack.id === id)
    .sort((a, b) => compare(getPackVersion(b), getPackVersion(a)));
  return (
    candidates.find((pack) => satisfies(getPackVersion(pack), range, { includePrerelease: true })) ?? candidates[0]
  );
}

function findDependencyError(
  packs: PackEntry[],
  id: string,
  range: string,
  dependency?: PackEntry,
): [code: string, message: string] | undefined {
  if (validRange(range) === null)
    return ['bad-version', `${quoteText(range)} is not a semver range. Write one like "^1.2.0".`];
  if (!dependency) {
    const suggestion = findClosestName(
      id,
      packs.map((pack) => pack.id),
    );
    const hint = suggestion
      ? `; did you mean ${quoteText(suggestion)}?`
      : '. Put its bundle in the dependencies folder.';
    return ['missing-dependency', `The dependency ${quoteText(id)} is missing${hint}`];
  }
  if (satisfies(getPackVersion(dependency), range, { includePrerelease: true })) return undefined;
  return [
    'dependency-mismatch',
    `This needs ${quoteText(id)} ${range}, but the version here is ${getPackVersion(dependency)}. Get a bundle that matches, or change the range.`,
  ];
}

/**
 * Returns the packs to load for `selectedPack`, in increasing precedence: each after its dependencies, the mods in
 * `modIds` in order, and a selected mod last unless it is in `modIds`. Mods for another game are skipped.
 */
export function resolveLoadOrder(
  packs: PackEntry[],
  selectedPack: PackEntry,
  modIds: string[],
): { chain: PackEntry[]; diagnostics: Diagnostic[] } {
  const chain: PackEntry[] = [];
  const diagnostics: Diagnostic[] = [];
  const loaded = new Map([[selectedPack.id, selectedPack]]);

  const loadPack = (pack: PackEntry, dependants: PackEntry[]): void => {
    if (chain.includes(pack)) return;
    for (const [id, range] of Object.entries(pack.game.value.dependencies)) {
      const dependency = loaded.get(id) ?? findNewestPack(packs, id, validRange(range) ?? '*');
      const path = [...dependants, pack];
      const isCycle = dependency !== undefined && path.includes(dependency);
      const error: [string, string] | undefined = isCycle
        ? [
            'dependency-cycle',
            `These packs depend on each other in a cycle: ${[...path.slice(path.indexOf(dependency)), dependency].map((cyclePack) => cyclePack.id).join(' → ')}. Remove one dependency.`,
          ]
        : findDependencyError(
            packs.filter((other) => other !== pack),
            id,
            range,
            dependency,
          );
      if (error) diagnostics.push(pack.game.diagnose('error', error[0], ['dependencies', id], error[1]));
      if (!dependency || isCycle) continue;
      loaded.set(id, dependency);
      loadPack(dependency, path);
    }
    chain.push(pack);
  };

  loadPack(selectedPack, []);
  const requiredPacks = [...chain];
  const mods = modIds
    .flatMap((id) => loaded.get(id) ?? findNewestPack(packs, id) ?? [])
    .filter((mod) => mod.isMod && !isForAnotherGame(packs, mod, requiredPacks));
  if (mods.length === 0) return { chain, diagnostics };

  chain.length = diagnostics.length = 0;
  for (const pack of [...requiredPacks.filter(({ isMod }) => !isMod), ...mods, selectedPack]) loadPack(pack, []);
  return { chain, diagnostics };
}

function isForAnotherGame(packs: PackEntry[], mod: PackEntry, requiredPacks: PackEntry[]): boolean {
  const games = packs.filter(({ id, isMod }) => !isMod && Object.hasOwn(mod.game.value.dependencies, id));
  return games.length > 0 && !games.some((game) => requiredPacks.some(({ id }) => id === game.id));
}

export function checkPackVersion({ game }: PackEntry): Diagnostic[] {
  const { version } = game.value;
  return validVersion(version)
    ? []
    : [
        game.diagnose(
          'error',
          'bad-version',
          ['version'],
          `${quoteText(version)} is not a semantic version. Write one like "1.0.0".`,
        ),
      ];
}
