import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../base/diagnostics/suggest';
import {
  getJsonChild,
  applyMergePatch,
  setOwnProperty,
  type JsonObject,
  type JsonValue,
} from '../../base/json/json-value';
import { getEntrySchema, FILE_KINDS } from '../../content/file-kinds/file-kinds';
import { applyEntityDefaults, NEVER_INHERITED, Traced, type Contribution } from '../files/traced';
import type { Biome } from '../../content/schemas/biome-schema';
import { listExtendsCandidates } from './extends-candidates';

const SCHEMA = getEntrySchema(FILE_KINDS.biomes);

/** Limits the cost of suggestions: each invalid parent id is compared with every biome id. */
const MAX_INVALID_PARENT_ERRORS = 100;

/** Keys that control composition and are removed from the result. */
const DIRECTIVES = ['tags_add', 'tags_remove', 'environments'];

function applyPatch(biome: JsonObject, patch: JsonObject): JsonObject {
  const merged = applyMergePatch(biome, patch);
  if (patch.tags || patch.tags_add || patch.tags_remove) {
    const [tags, added, removed] = [merged.tags, patch.tags_add, patch.tags_remove].map(
      (list) => (list ?? []) as string[],
    );
    merged.tags = [...new Set([...tags, ...added])].filter((tag) => !removed.includes(tag));
  }
  for (const key of DIRECTIVES) if (key in merged) delete merged[key];
  return merged;
}

const getParentId = (group: Contribution[]): string | undefined =>
  (group.findLast(({ patch }) => patch.extends !== undefined)?.patch.extends as string | null) ?? undefined;

const pickInheritableKeys = (parent: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(parent).filter(([key]) => !NEVER_INHERITED.includes(key)));

interface ComposedBiome {
  /** The merged patches before defaults and thresholds are applied. Child biomes inherit this value. */
  merged: JsonObject;
  biome: Traced<Biome>;
}

/**
 * Keyed by a biome's first patch, whose identity is stable while its file's text is unchanged, so an edit recomposes
 * only the affected biomes.
 */
const composedBiomeCache = new WeakMap<JsonObject, ComposedBiome>();

const isSameContribution = (a: Contribution, b?: Contribution): boolean =>
  a.patch === b?.patch && a.layer === b.layer && a.owner === b.owner;

function findCachedBiome(group: Contribution[], parent?: ComposedBiome): ComposedBiome | undefined {
  const cached = composedBiomeCache.get(group[0].patch);
  const isCacheValid =
    cached && cached.biome.parent === parent?.biome && cached.biome.contributions.length === group.length;
  return isCacheValid &&
    group.every((contribution, index) => isSameContribution(contribution, cached.biome.contributions[index]))
    ? cached
    : undefined;
}

const usesThresholds = ({ climate }: Biome): boolean =>
  Object.values(climate).some((bounds) => bounds.some((bound) => typeof bound !== 'number'));

/**
 * Merges each biome's contributions in `groups` over those of the biome that it extends. Appends errors to
 * `diagnostics`.
 */
export function composeBiomes(
  groups: Map<string, Contribution[]>,
  thresholds: Record<string, number>,
  diagnostics: Diagnostic[],
): Traced<Biome>[] {
  const composedById = new Map<string, ComposedBiome>();
  let invalidParentCount = 0;

  const composeBiome = (id: string, parent?: ComposedBiome): void => {
    const group = groups.get(id)!;
    const cached = findCachedBiome(group, parent);
    if (cached) return void composedById.set(id, cached);
    const merged = group.reduce(
      (biome, { patch }) => applyPatch(biome, patch),
      parent ? pickInheritableKeys(parent.merged) : {},
    );
    const biome = new Traced(applyEntityDefaults<Biome>(SCHEMA, merged), group, parent?.biome);
    if (usesThresholds(biome.value)) diagnostics.push(...substituteThresholds(biome, 'climate', thresholds));
    else composedBiomeCache.set(group[0].patch, { merged, biome });
    composedById.set(id, { merged, biome });
  };

  for (const start of groups.keys()) {
    if (getParentId(groups.get(start)!) === undefined) {
      if (!composedById.has(start)) composeBiome(start);
      continue;
    }
    const descendants = new Set<string>();
    let id: string | undefined = start;
    while (id !== undefined && groups.has(id) && !composedById.has(id) && !descendants.has(id)) {
      descendants.add(id);
      id = getParentId(groups.get(id)!);
    }
    const ancestry = [...descendants];
    let parent = id === undefined ? undefined : composedById.get(id);
    const hasInvalidParent = id !== undefined && !parent;
    for (const descendant of ancestry.toReversed()) {
      composeBiome(descendant, parent);
      parent = composedById.get(descendant);
    }
    if (hasInvalidParent && invalidParentCount++ < MAX_INVALID_PARENT_ERRORS)
      diagnostics.push(createInvalidParentError(composedById.get(ancestry.at(-1)!)!.biome, id!, ancestry, groups));
  }
  return Array.from(groups.keys(), (id) => composedById.get(id)!.biome);
}

function createInvalidParentError(
  child: Traced<Biome>,
  parentId: string,
  ancestry: string[],
  groups: Map<string, Contribution[]>,
): Diagnostic {
  if (ancestry.includes(parentId)) {
    const cycle = [...ancestry.slice(ancestry.indexOf(parentId)), parentId];
    const displayedIds = cycle.length > 8 ? [...cycle.slice(0, 4), '…', ...cycle.slice(-3)] : cycle;
    return child.diagnose(
      'error',
      'extends-cycle',
      ['extends'],
      `These biomes extend each other in a cycle: ${displayedIds.join(' → ')}. Remove one \`extends\`.`,
    );
  }
  const parentIdById = new Map(Array.from(groups, ([id, group]) => [id, getParentId(group)]));
  const { hint, suggestion } = getNameHint(parentId, listExtendsCandidates(child.value.id, parentIdById));
  const message = `${quoteText(child.value.id)} extends ${quoteText(parentId)}, which this environment does not have${hint}`;
  return {
    ...child.diagnose('error', 'unknown-biome', ['extends'], message),
    replacement: suggestion && JSON.stringify(suggestion),
  };
}

/**
 * Replaces threshold names with their values in the ranges under `key` of `entity`. Removes and reports each range that
 * is reversed or names an unknown threshold.
 */
export function substituteThresholds<Value>(
  entity: Traced<Value>,
  key: string,
  thresholds: Record<string, number>,
): Diagnostic[] {
  const ranges = getJsonChild(entity.value, key) as Record<string, JsonValue[]> | undefined;
  const diagnostics: Diagnostic[] = [];
  for (const [field, bounds] of Object.entries(ranges ?? {})) {
    if (typeof bounds[0] === 'number' && typeof bounds[1] === 'number') continue;
    const numbers = bounds.map((bound) => (typeof bound === 'string' ? getJsonChild(thresholds, bound) : bound)) as (
      number | undefined
    )[];
    const missingIndex = numbers.indexOf(undefined);
    if (missingIndex < 0 && numbers[0]! <= numbers[1]!) {
      setOwnProperty(ranges!, field, numbers as number[]);
      continue;
    }
    delete ranges![field];
    diagnostics.push(
      missingIndex < 0
        ? entity.diagnose(
            'error',
            'reversed-range',
            [key, field],
            `The range of ${quoteText(field)} is reversed: its thresholds make it [${numbers.join(', ')}]. Swap the ends, or move a threshold.`,
          )
        : createUnknownThresholdError(entity, [key, field, missingIndex], bounds[missingIndex] as string, thresholds),
    );
  }
  return diagnostics;
}

function createUnknownThresholdError<Value>(
  entity: Traced<Value>,
  path: (string | number)[],
  name: string,
  thresholds: Record<string, number>,
): Diagnostic {
  const number = Number(name.replace(',', '.'));
  if (name.trim() !== '' && Number.isFinite(number)) {
    return {
      ...entity.diagnose(
        'error',
        'quoted-value',
        path,
        `This should be a number, not text. Write ${number} without quotes.`,
      ),
      replacement: String(number),
    };
  }
  const { hint, suggestion } = getNameHint(name, Object.keys(thresholds));
  const message = `${quoteText(name)} is neither a number nor a threshold of climate_spec.json${hint}`;
  return {
    ...entity.diagnose('error', 'unknown-threshold', path, message),
    replacement: suggestion && JSON.stringify(suggestion),
  };
}
