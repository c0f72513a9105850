/**
 * Returns a deep copy of `value`. `structuredClone` is unsuitable: it does not copy arrays backed by shared memory,
 * throws on functions and drops prototypes, all of which fields may contain.
 */
export function cloneDeep<Value>(value: Value, copies = new Map<object, unknown>()): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value) as Value;
  if (ArrayBuffer.isView(value) && 'slice' in value) return (value as unknown as Float32Array).slice() as Value;
  if (value instanceof Map) return new Map(cloneDeep([...value], copies)) as Value;
  if (value instanceof Set) return new Set(cloneDeep([...value], copies)) as Value;

  const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
  copies.set(value, copy);
  for (const [key, child] of Object.entries(value)) copy[key] = cloneDeep(child, copies);
  return copy;
}
