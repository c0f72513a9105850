import { isObject, setOwnProperty, getValueAtPath, type JsonObject, type JsonValue } from '../../base/json/json-value';
import { walkSchema, type Schema } from '../../base/schema/schema-walk';

/** The schema properties that contain display text, which the engine never compares. */
const PROSE_KEYS = new Set(['name', 'description', 'message', 'tooltip_format', 'strategic_value']);

function normalizeKeys(value: JsonValue): JsonValue {
  if (Array.isArray(value)) return value.map(normalizeKeys);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key.normalize(), normalizeKeys(child)]));
}

/**
 * Returns a copy of `value` whose keys, ids and references are in Unicode NFC, so that names compare equal regardless
 * of how their accents are encoded. Display text and game-defined values are unchanged, because NFC also replaces
 * characters such as the ohm sign and the compatibility ideographs.
 */
export function normalizeNames(schema: Schema, value: JsonValue): JsonValue {
  const copy = normalizeKeys(value);
  walkSchema(schema, copy, (_schema, child, path) => {
    const key = String(path.at(-1));
    if (typeof child === 'string' && path.length > 0 && !PROSE_KEYS.has(key))
      setOwnProperty(getValueAtPath(copy, path.slice(0, -1)) as JsonObject, key, child.normalize());
  });
  return copy;
}
