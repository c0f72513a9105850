import compare from 'semver/functions/compare';
import satisfies from 'semver/functions/satisfies';
import { toLocation, type Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText } from '../../../base/diagnostics/suggest';
import { formatPath, listLeafPaths, getValueAtPath, type JsonPath } from '../../../base/json/json-value';
import { isAuthoringFile } from '../../../content/file-kinds/authoring-files';
import type { Project } from '../../../project/project';
import { getContributionOrigin } from '../../../project/files/traced';
import { raiseRangeLowerBound, getPackVersion } from '../../../project/packs/load-order';
import { listPackEntities, type PackEntity } from '../../releases/pack-entities';
import type { PackEntry } from '../../../project/packs/pack-entry';
import { compareReleases, type ReleaseChange } from '../../releases/release-changes';
import { ResolvedPack } from '../../../project/resolved-pack';

const isPathOverlapping = (a: JsonPath, b: JsonPath): boolean =>
  a.every((step, depth) => depth >= b.length || step === b[depth]);

/** Warns about the mod's references to ids that its base pack has renamed or removed. */
function checkOutdatedReferences(project: Project, changes: ReleaseChange[], update: string): Diagnostic[] {
  const changeByKey = new Map(
    changes
      .filter(({ change }) => change === 'renamed' || change === 'removed')
      .map((change) => [`${change.kind} ${change.id}`, change]),
  );
  return project.index.all
    .filter(({ root }) => root === '')
    .flatMap((file) =>
      file.references.flatMap(({ kind, name, path, part }): Diagnostic[] => {
        const change = changeByKey.get(`${kind} ${name}`);
        if (!change) return [];
        const { newId } = change;
        const message =
          change.change === 'renamed'
            ? `${update} renames the ${kind} ${quoteText(name)} to ${quoteText(newId!)}. This still applies through the alias; use the new id.`
            : `${update} removes the ${kind} ${quoteText(name)}, which this mod uses. Remove this, or point it at another.`;
        return [
          {
            severity: 'warning',
            code: 'base-changed',
            message,
            replacement: newId && JSON.stringify(newId),
            ...file.locate(path, part),
          },
        ];
      }),
    );
}

/** Warns about fields that the base pack has changed and that the mod overrides, which masks the change. */
function checkMaskedChanges(
  mod: ResolvedPack,
  base: ResolvedPack,
  changes: ReleaseChange[],
  update: string,
): Diagnostic[] {
  const getEntityKey = ({ kind, id, environment }: PackEntity): string => `${kind} ${id} ${environment}`;
  const baseValues = new Map(listPackEntities(base).map((entity) => [getEntityKey(entity), entity.traced.value]));
  const changesById = Map.groupBy(changes, ({ kind, id, newId }) => `${kind} ${newId ?? id}`);
  return listPackEntities(mod).flatMap((entity) => {
    const { kind, id, traced } = entity;
    const changedPaths = changesById.get(`${kind} ${id}`)?.flatMap(({ paths }) => paths) ?? [];
    const baseValue = baseValues.get(getEntityKey(entity));
    return traced.contributions
      .filter(({ file }) => file.root === '')
      .flatMap((contribution) =>
        listLeafPaths(contribution.patch)
          .filter((path) => changedPaths.some((other) => isPathOverlapping(path, other)))
          .map((path): Diagnostic => {
            const message = `${update} changes ${quoteText(formatPath(path))} of the ${kind} ${quoteText(id)} to ${quoteText(JSON.stringify(getValueAtPath(baseValue, path) ?? null))}, which this override hides. Check that you still want it.`;
            return {
              severity: 'warning',
              code: 'base-changed',
              message,
              ...toLocation(getContributionOrigin(contribution, path)),
            };
          }),
      );
  });
}

/** Warns if the mod uses an id that `older` lacks, although the mod's range admits that version. */
function checkDependencyRange(
  project: Project,
  { entry }: ResolvedPack,
  [older, newer]: PackEntry[],
  changes: ReleaseChange[],
): Diagnostic[] {
  const range = entry?.game.value.dependencies[newer.id];
  if (!entry || range === undefined || !satisfies(getPackVersion(older), range, { includePrerelease: true })) return [];
  const newIds = new Set(
    changes
      .filter(({ change }) => change === 'added' || change === 'renamed')
      .map(({ kind, id, newId }) => `${kind} ${newId ?? id}`),
  );
  const reference = project.index.all
    .filter(({ root, path }) => root === '' && !isAuthoringFile(path))
    .flatMap(({ references }) => references)
    .find(({ kind, name }) => newIds.has(`${kind} ${name}`));
  if (!reference) return [];
  const message = `This mod uses the ${reference.kind} ${quoteText(reference.name)}, which ${quoteText(older.id)} ${getPackVersion(older)} does not have, but this range admits that version. Raise it to ${getPackVersion(newer)}.`;
  const warning = entry.game.diagnose('warning', 'dependency-range', ['dependencies', newer.id], message);
  return [{ ...warning, replacement: JSON.stringify(raiseRangeLowerBound(range, getPackVersion(newer))) }];
}

/**
 * Warns about the changes in a base pack that affect `mod`, while dependencies/ still contains an older version of that
 * pack. Deleting the older bundle clears the warnings.
 */
export function checkBaseUpdates(project: Project, mod: ResolvedPack): Diagnostic[] {
  const { index, packs } = project.allVersions;
  const resolveWithoutMods = (entry: PackEntry): ResolvedPack => new ResolvedPack(index, packs, entry, []);
  return mod.stack.chain
    .filter(({ root }) => root !== '')
    .flatMap((base) => {
      const [older] = packs
        .filter((pack) => pack.id === base.id && compare(getPackVersion(pack), getPackVersion(base)) < 0)
        .sort((a, b) => compare(getPackVersion(b), getPackVersion(a)));
      if (!older) return [];
      const newer = resolveWithoutMods(base);
      const changes = compareReleases(resolveWithoutMods(older), newer);
      const update = `Going from ${getPackVersion(older)} to ${getPackVersion(base)}, ${quoteText(base.id)}`;
      return [
        ...checkOutdatedReferences(project, changes, update),
        ...checkMaskedChanges(mod, newer, changes, update),
        ...checkDependencyRange(project, mod, [older, base], changes),
      ];
    });
}
