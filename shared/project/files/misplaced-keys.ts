import { CORE_TAGS } from '../../content/tags/core-tags';
import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { findNearMatch, quoteText } from '../../base/diagnostics/suggest';
import { findBuiltinField } from '../../content/fields/field-table';
import { isObject, type JsonObject, type JsonValue } from '../../base/json/json-value';

type KeyWarning = Pick<Diagnostic, 'code' | 'message' | 'replacement'>;

/** Names that authors commonly use instead of each schema key. */
const COMMON_SYNONYMS: Record<string, string[]> = {
  requires: ['prerequisites', 'prereqs'],
  subscribes: ['subscriptions', 'collections'],
  climate: ['ranges', 'climate_range', 'climate_ranges'],
  land: ['land_fraction', 'land_share'],
};

const SEA_FRACTION_KEYS = ['water', 'ocean', 'sea', 'water_fraction', 'ocean_fraction'];
const RANGE_CONTAINER_KEYS = ['climate', 'where', 'when'];
const TAGS = Object.keys(CORE_TAGS);

const isFieldRange = (key: string, value: JsonValue): boolean =>
  Array.isArray(value) && value.length === 2 && findBuiltinField(key) !== undefined;

/**
 * Returns the end of a warning message that says where the misplaced `key` belongs, or undefined if it is not
 * recognized.
 */
function describeCorrectLocation(knownKeys: string[], object: JsonObject, key: string): string | undefined {
  const value = object[key];
  const tag = knownKeys.includes('tags') && (TAGS.includes(key) ? key : findNearMatch(key, TAGS));
  if (tag) return `; did you mean ${quoteText(tag)} in \`tags\`?`;
  const containerKey = RANGE_CONTAINER_KEYS.find((name) => knownKeys.includes(name));
  if (containerKey && isFieldRange(key, value)) return ` here. Move the range inside ${quoteText(containerKey)}.`;
  const containsRanges = isObject(value) && Object.entries(value).some(([field, range]) => isFieldRange(field, range));
  if (knownKeys.includes('thresholds') && containsRanges) return " here. Move a biome's ranges inside `biomes`.";
  if (knownKeys.includes('land') && !('land' in object) && SEA_FRACTION_KEYS.includes(key))
    return '. Give the share of `land` instead.';
  return undefined;
}

/**
 * Returns a warning if the unknown `key` is a near match or synonym of one of `knownKeys`, or a recognized key in the
 * wrong location. Returns undefined for any other key, which is treated as game-defined.
 */
export function findMisplacedKeyWarning(knownKeys: string[], object: JsonObject, key: string): KeyWarning | undefined {
  const messagePrefix = `Hexloom does not read the key ${quoteText(key)}`;
  const suggestion =
    findNearMatch(key, knownKeys) ??
    knownKeys.find((name) => !(name in object) && COMMON_SYNONYMS[name]?.includes(key));
  if (suggestion) {
    const message = `${messagePrefix}; did you mean ${quoteText(suggestion)}?`;
    return Object.hasOwn(object, suggestion)
      ? { code: 'unknown-key', message: `${message} That key is set too, so keep only one of them.` }
      : { code: 'unknown-key', message, replacement: JSON.stringify(suggestion) };
  }
  const hint = describeCorrectLocation(knownKeys, object, key);
  return hint === undefined ? undefined : { code: 'unknown-key', message: messagePrefix + hint };
}
