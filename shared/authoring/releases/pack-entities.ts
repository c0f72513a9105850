import type { EntityScope } from '../../content/entities/entity-kind';
import { listEntityKinds } from '../../content/entities/kind-lookup';
import type { ResolvedEnvironment } from '../../project/environments/resolve-environment';
import { listDifferingPaths, type JsonObject, type JsonPath } from '../../base/json/json-value';
import type { Traced } from '../../project/files/traced';
import type { ResolvedPack } from '../../project/resolved-pack';

/** An entity that a pack exports, in a uniform representation for comparison. */
export interface PackEntity {
  /** The namespace of its entity kind, or else that kind's id; or the name of a settings file's content. */
  kind: string;
  id: string;
  /** The id of its environment, for kinds that are scoped to one. */
  environment?: string;
  traced: Traced<JsonObject>;
}

export const listEntityDifferences = (before: PackEntity, after: PackEntity): JsonPath[] =>
  listDifferingPaths(before.traced.value, after.traced.value).filter(([key]) => key !== 'id');

const toEntities = (kind: string, list: Traced<object>[], environment?: string): PackEntity[] =>
  (list as Traced<JsonObject>[]).map((traced) => ({
    kind,
    id: (traced.value.id as string | undefined) ?? environment!,
    environment,
    traced,
  }));

const listRegisteredEntities = (
  scope: EntityScope,
  owner: ResolvedPack | ResolvedEnvironment,
  environment?: string,
): PackEntity[] =>
  listEntityKinds(scope)
    .filter(({ authoringOnly }) => !authoringOnly)
    .flatMap((kind) => toEntities(kind.namespace ?? kind.id, owner.getEntities(kind), environment));

export function listPackEntities(pack: ResolvedPack): PackEntity[] {
  const environments = pack.usedEnvironments.map(({ id }) => pack.environment(id));
  return [
    ...toEntities('world', [...pack.worlds, ...pack.planes]),
    ...environments.flatMap(({ entry }) => toEntities('environment', [entry.manifest])),
    ...environments.flatMap((resolved) => [
      ...listRegisteredEntities('environment', resolved, resolved.entry.id),
      ...toEntities('climate parameters', [resolved.climate], resolved.entry.id),
      ...toEntities('terrain fractions', [resolved.terrainFractions], resolved.entry.id),
    ]),
    ...listRegisteredEntities('pack', pack),
  ];
}
