// Two environments may each define a species `deer`, and two packs a world `surface`. These are distinct entities
// unless a file that both load references the name.
import { REFERENCE_KINDS } from '../../content/entities/kind-lookup';
import { getJsonChild, getValueAtPath } from '../../base/json/json-value';
import type { ResolvedPack } from '../../project/resolved-pack';
import type { Project } from '../../project/project';
import { stripMountRoot } from '../../content/file-kinds/project-paths';
import type { ReferenceKind } from '../../base/schema/schema-types';
import type { EntityName, Occurrence } from './entity-references';

/** An occurrence of a name, in a file's content or in its path. */
export interface ReferenceLocation {
  path: string;
  defines: boolean;
  occurrence?: Occurrence;
}

function listLoadingPacks({ localPacks }: Project, path: string): ResolvedPack[] {
  const containsPath = ({ root, directory }: { root: string; directory: string }): boolean =>
    path.normalize().startsWith(`${root}games/${directory}/`);
  return stripMountRoot(path).startsWith('games/')
    ? localPacks.filter(({ stack }) => stack.chain.some(containsPath))
    : localPacks;
}

/**
 * Lists the environment directories that `occurrence` applies to: one for a goal or a map, and otherwise all that
 * `pack` uses.
 */
function listTargetEnvironments(pack: ResolvedPack, occurrence?: Occurrence): string[] {
  if (occurrence?.file.kind !== 'goals' && occurrence?.file.kind !== 'map')
    return pack.usedEnvironments.map(({ directory }) => directory);
  const { file, reference } = occurrence;
  const name = getJsonChild(
    getValueAtPath(file.value, reference.path.slice(0, file.kind === 'goals' ? 2 : 0)),
    'environment',
  );
  const environment = typeof name === 'string' ? pack.findEnvironment(name) : pack.defaultEnvironment;
  return environment ? [environment.directory] : [];
}

function listLoadingEnvironments(project: Project, { path, occurrence }: ReferenceLocation): string[] {
  const [top, directory, collection] = stripMountRoot(path).normalize().split('/');
  if (top !== 'worlds')
    return listLoadingPacks(project, path).flatMap((pack) => listTargetEnvironments(pack, occurrence));
  if (directory !== 'collections') return [directory];
  return project.localPacks
    .flatMap(({ environments }) => environments)
    .filter(({ collections }) => collections.includes(collection))
    .map((environment) => environment.directory);
}

/** Returns the packs or the environments, depending on the scope of `kind`, that load `location`. */
export function getVisibleScopes(project: Project, kind: ReferenceKind, location: ReferenceLocation): string[] {
  return REFERENCE_KINDS.get(kind)?.scope === 'pack'
    ? listLoadingPacks(project, location.path).map(({ game }) => game.id)
    : listLoadingEnvironments(project, location);
}

export const isScopedKind = (kind: ReferenceKind): boolean => REFERENCE_KINDS.get(kind)?.scope !== undefined;

/** Returns the `locations` that refer to the same entity as the name of `kind` in `file`. */
export function selectSameEntityLocations(
  project: Project,
  { kind, file }: EntityName,
  locations: ReferenceLocation[],
): Set<ReferenceLocation> {
  const isAmbiguous = locations.filter(({ defines }) => defines).length > 1;
  if (!isAmbiguous || !isScopedKind(kind)) return new Set(locations);

  const scoped = locations.map((location) => ({ location, scopes: getVisibleScopes(project, kind, location) }));
  const definingScopes = new Set(scoped.flatMap(({ location, scopes }) => (location.defines ? scopes : [])));
  // An ineffective override or a dangling reference could refer to any of the definitions.
  const unresolved = scoped.filter(
    ({ location, scopes }) => !location.defines && !scopes.some((item) => definingScopes.has(item)),
  );
  let linked = scoped.filter(({ location }) => location.path === file);
  if (linked.every((item) => unresolved.includes(item))) return new Set(locations);

  for (let count = 0; count < linked.length;) {
    count = linked.length;
    const linkedScopes = new Set(linked.flatMap(({ scopes }) => scopes));
    linked = scoped.filter(
      ({ location, scopes }) => location.path === file || scopes.some((item) => linkedScopes.has(item)),
    );
  }
  return new Set([...linked, ...unresolved].map(({ location }) => location));
}
