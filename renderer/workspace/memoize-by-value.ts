import { isJsonEqual } from '@shared/base/json/json-value';

/**
 * Wraps `compute` for `$derived.by`. A deeply equal result keeps its identity, so unrelated edits do not invalidate
 * dependents.
 */
export function memoizeByValue<Value>(compute: () => Value): () => Value {
  let previous: Value;
  return () => {
    const next = compute();
    return isJsonEqual(previous, next) ? previous : (previous = next);
  };
}
