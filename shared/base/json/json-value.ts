export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;

export interface JsonObject {
  [key: string]: JsonValue;
}

export type JsonPath = readonly (string | number)[];

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Returns `value[step]` if it is an own property, so that a key such as `constructor` never resolves to the prototype.
 */
export function getJsonChild(value: unknown, step: string | number): JsonValue | undefined {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, step)
    ? (value as JsonObject)[step]
    : undefined;
}

export const getValueAtPath = (value: unknown, path: JsonPath): JsonValue | undefined =>
  path.reduce<JsonValue | undefined>(getJsonChild, value as JsonValue);

/** Sets `key` as an own property of `object`. Ordinary assignment to `__proto__` would set the prototype. */
export function setOwnProperty(object: JsonObject, key: string, value: JsonValue): void {
  if (key === '__proto__')
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  else object[key] = value;
}

/**
 * Applies `patch` to a copy of `target` as a JSON Merge Patch (RFC 7386): objects merge by key, `null` removes a key,
 * and any other value replaces it.
 */
export function applyMergePatch(target: JsonValue | undefined, patch: JsonObject): JsonObject {
  const merged: JsonObject = isObject(target) ? { ...target } : {};
  for (const key of Object.keys(patch)) {
    const value = patch[key];
    if (value === null) delete merged[key];
    else setOwnProperty(merged, key, isObject(value) ? applyMergePatch(getJsonChild(merged, key), value) : value);
  }
  return merged;
}

/** Returns one merge patch that combines `first` and `second`, preserving their `null` values. */
export function composeMergePatches(first: JsonValue | undefined, second: JsonObject): JsonObject {
  const composed: JsonObject = isObject(first) ? { ...first } : {};
  for (const [key, value] of Object.entries(second))
    setOwnProperty(composed, key, isObject(value) ? composeMergePatches(getJsonChild(composed, key), value) : value);
  return composed;
}

/** Returns an object that contains only `value`, nested at `path`. */
export const nestAtPath = (path: JsonPath, value: JsonValue): JsonObject =>
  path.reduceRight<JsonValue>((child, key) => ({ [key]: child }), value) as JsonObject;

export function isJsonEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => isJsonEqual(getJsonChild(a, key), getJsonChild(b, key)))
  );
}

export const hasPathPrefix = (path: JsonPath, prefix: JsonPath): boolean =>
  prefix.every((step, index) => path[index] === step);

/** Formats `path` in JavaScript notation, such as `climate.temperature[0]`. */
export const formatPath = (path: JsonPath): string =>
  path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');

/** Returns the paths of the leaf values in `value`. An array counts as one leaf. */
export const listLeafPaths = (value: object): JsonPath[] =>
  Object.entries(value).flatMap(([key, child]) =>
    isObject(child) ? listLeafPaths(child).map((path) => [key, ...path]) : [[key]],
  );

/** Returns the paths of the leaf values that differ between `a` and `b`. An array counts as one leaf. */
export function listDifferingPaths(a: object, b: object): JsonPath[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].flatMap((key) => {
    const [childA, childB] = [getJsonChild(a, key), getJsonChild(b, key)];
    if (isJsonEqual(childA, childB)) return [];
    const canRecurse = [childA, childB].every((child) => child === undefined || isObject(child));
    return canRecurse
      ? listDifferingPaths((childA ?? {}) as object, (childB ?? {}) as object).map((path) => [key, ...path])
      : [[key]];
  });
}

/**
 * Returns a copy of `value` without the object properties whose value is `null`, at any depth. Array elements that are
 * `null` are preserved.
 */
export function removeNulls(value: JsonValue): JsonValue {
  if (Array.isArray(value)) return value.map(removeNulls);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, child]) => (child === null ? [] : [[key, removeNulls(child)]])),
  );
}

/**
 * Returns a copy of `value` with all keys and strings in Unicode NFC, so that composed and decomposed names compare
 * equal.
 */
export function normalizeUnicode(value: JsonValue): JsonValue {
  if (typeof value === 'string') return value.normalize();
  if (Array.isArray(value)) return value.map(normalizeUnicode);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key.normalize(), normalizeUnicode(child)]));
}
