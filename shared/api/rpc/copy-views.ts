type View = ArrayBufferView & { constructor: new (buffer: ArrayBuffer) => ArrayBufferView };

function copyView(view: View): ArrayBufferView {
  const { buffer, byteOffset, byteLength } = view;
  if (buffer instanceof ArrayBuffer && byteLength === buffer.byteLength) return view;
  const bytes = new Uint8Array(buffer, byteOffset, byteLength).slice();
  return view instanceof Uint8Array ? bytes : new view.constructor(bytes.buffer);
}

/** Returns `items` itself if `copyViews` changes none of them. */
function copyItems<Item>(items: Item[]): Item[] {
  let copy: Item[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = copyViews(items[index]);
    if (!Object.is(item, items[index])) (copy ??= [...items])[index] = item;
  }
  return copy ?? items;
}

/**
 * Returns the acyclic `value` with a copy of each view on shared memory or on part of a buffer. Between threads, shared
 * memory would show later writes; between processes, Electron rejects it, and sends the entire buffer of a view.
 * Containers that hold no such view are reused.
 */
export function copyViews<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value)) return copyView(value as unknown as View) as Value;
  if (Array.isArray(value)) return copyItems(value) as Value;
  const items: unknown[] = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  const copies = copyItems(items);
  if (copies === items) return value;
  if (value instanceof Map) return new Map(copies as [unknown, unknown][]) as Value;
  if (value instanceof Set) return new Set(copies) as Value;
  return Object.fromEntries(Object.keys(value).map((key, index) => [key, copies[index]])) as Value;
}
