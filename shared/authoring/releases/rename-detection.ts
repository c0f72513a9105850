import { listLeafPaths, getValueAtPath, type JsonPath } from '../../base/json/json-value';
import { listEntityDifferences, type PackEntity } from './pack-entities';

/** The maximum number of added entities compared per feature, which bounds the search time. */
const MAX_CANDIDATES_PER_FEATURE = 8;

const getFeatureKey = ({ kind, traced }: PackEntity, path: JsonPath): string =>
  JSON.stringify([kind, path, getValueAtPath(traced.value, path)]);

const listFeatureKeys = (entity: PackEntity): string[] =>
  listLeafPaths(entity.traced.value)
    .filter(([key]) => key !== 'id')
    .map((path) => getFeatureKey(entity, path));

/** Detects which of a release's added entities a removed entity was renamed to. */
export class RenameDetector {
  private entitiesByFeature?: Map<string, { entity: PackEntity }[]>;

  constructor(private readonly added: PackEntity[]) {}

  /**
   * Returns the most similar added entity that has the same name as `removed`, or differs in at most one other field.
   */
  findSuccessor(removed: PackEntity): PackEntity | undefined {
    const name = getFeatureKey(removed, ['name']);
    // An entity that differs in at most one field shares at least one of any two features, so only the two rarest are
    // searched.
    const rarest = listFeatureKeys(removed)
      .filter((fact) => fact !== name)
      .map((fact) => this.listEntitiesWithFeature(fact))
      .sort((a, b) => a.length - b.length)
      .slice(0, 2);
    const candidates = [this.listEntitiesWithFeature(name), ...rarest].flatMap((group) =>
      group.slice(0, MAX_CANDIDATES_PER_FEATURE),
    );
    return [...new Set(candidates.map(({ entity }) => entity))]
      .map((entity) => ({
        entity,
        distance: listEntityDifferences(removed, entity).filter(([key]) => key !== 'name').length,
      }))
      .filter(({ entity, distance }) => distance <= 1 || getFeatureKey(entity, ['name']) === name)
      .sort((a, b) => a.distance - b.distance)
      .at(0)?.entity;
  }

  private listEntitiesWithFeature(fact: string): { entity: PackEntity }[] {
    this.entitiesByFeature ??= Map.groupBy(
      this.added.flatMap((entity) => listFeatureKeys(entity).map((item) => ({ fact: item, entity }))),
      (item) => item.fact,
    );
    return this.entitiesByFeature.get(fact) ?? [];
  }
}
