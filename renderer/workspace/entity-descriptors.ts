import Blend from '@lucide/svelte/icons/blend';
import FlaskConical from '@lucide/svelte/icons/flask-conical';
import Hexagon from '@lucide/svelte/icons/hexagon';
import ScanEye from '@lucide/svelte/icons/scan-eye';
import Shapes from '@lucide/svelte/icons/shapes';
import type { Biome } from '@shared/content/schemas/biome-schema';
import type { EntityKind } from '@shared/content/entities/entity-kind';
import { BIOME_KIND } from '@shared/content/entities/entity-kinds';
import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
import type { FileEntry } from '@shared/project/files/content-file';
import type { Traced } from '@shared/project/files/traced';
import type { Icon } from '../ui/widgets';
import type { Selection } from './selection';
import type { Scope, SelectionDescriptor } from './descriptor-types';

export type Entity = Traced<{ id: string; name?: string; color?: string }>;

/** The icons by entity kind id. They are Svelte components, which the entity kind registry in shared/ cannot import. */
const ICONS: Partial<Record<string, Icon>> = { biome: Hexagon, lens: ScanEye, ramp: Blend, tech: FlaskConical };

export const getKindIcon = ({ id }: EntityKind): Icon => ICONS[id] ?? Shapes;

export function createEntityDescriptor(
  kind: EntityKind,
  { value, contributions }: Entity,
  owner?: string,
): SelectionDescriptor {
  return {
    name: value.name ?? value.id,
    about: owner ? `${kind.label} in ${owner}` : kind.label,
    icon: getKindIcon(kind),
    color: value.color,
    definitions: contributions.toReversed().map(({ file }) => ({ file: file.path, entry: value.id })),
  };
}

/** Returns the descriptor of a biome entry of `file` as `collection` defines it, without environment overrides. */
export function createCollectionBiomeDescriptor(
  file: string,
  { value }: FileEntry,
  collection: string,
): SelectionDescriptor {
  const { id, name = id, color } = value as Partial<Biome> & { id: string };
  return {
    name,
    about: `Biome in the ${collection} collection`,
    icon: Hexagon,
    color,
    definitions: [{ file, entry: id }],
  };
}

/**
 * Returns the entity of `kind` that the selection identifies, or undefined if it does not exist. `environment` is set
 * if `kind.scope` is `environment`.
 */
export function findSelectedEntity(
  { pack, environmentId }: Scope,
  kind: EntityKind,
  { id, environment: environmentName = environmentId }: Selection,
): { entity: Entity; environment?: ResolvedEnvironment } | undefined {
  const isInEnvironment = kind.scope === 'environment' && environmentName && pack.findEnvironment(environmentName);
  const environment = isInEnvironment ? pack.environment(environmentName) : undefined;
  const entities = (kind.scope === 'pack' ? pack : environment)?.getEntities(kind) ?? [];
  const excluded = kind === BIOME_KIND && environment ? environment.excluded : [];
  const entity = [...entities, ...excluded].find(({ value }) => value.id === id);
  return entity && { entity, environment };
}

export function findSelectedEntityDescriptor(
  scope: Scope,
  kind: EntityKind,
  selection: Selection,
): SelectionDescriptor | undefined {
  const { id, collection } = selection;
  if (collection === undefined) {
    const selected = findSelectedEntity(scope, kind, selection);
    return selected && createEntityDescriptor(kind, selected.entity, selected.environment?.entry.name);
  }
  for (const { path, owner, entries } of scope.project.index.listByKind('biomes').toReversed()) {
    const entry = owner === collection && entries.find(({ value }) => value.id === id);
    if (entry) return createCollectionBiomeDescriptor(path, entry, collection);
  }
}
