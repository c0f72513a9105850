/**
 * A patch operation at `path`. It either sets `value`, or shallow-copies the container with only `keys` before its
 * children are patched.
 */
export type Change = { path: string[] } & ({ value: unknown } | { keys: string[]; isList: boolean });

type Branch = Record<string, unknown>;

/** The maximum diff depth. The scene's typed arrays are nested no deeper than `frame.fields.snow`. */
const MAX_DEPTH = 3;

const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && !ArrayBuffer.isView(value);

/**
 * Returns the changes that transform a copy of `before` into `after`. Values are compared by identity, and
 * `applySceneChanges` preserves the identity of unchanged values.
 */
export function diffSceneData(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (before === after) return [];
  if (path.length === MAX_DEPTH || !isBranch(after)) return [{ path, value: after }];
  const keys = Object.keys(after);
  const previous = isBranch(before) ? before : {};
  return [
    { path, keys, isList: Array.isArray(after) },
    ...keys.flatMap((key) => diffSceneData(previous[key], after[key], [...path, key])),
  ];
}

function copyContainer(old: unknown, keys: string[], isList: boolean): unknown {
  const entries = keys.map((key) => [key, isBranch(old) ? old[key] : undefined]);
  return isList ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

export function applySceneChanges<Value>(before: Value, changes: Change[]): Value {
  const holder = { root: before };
  for (const change of changes) {
    const path = ['root', ...change.path];
    const key = path.pop()!;
    const parent = path.reduce((branch, step) => branch[step] as Branch, holder as Branch);
    parent[key] = 'value' in change ? change.value : copyContainer(parent[key], change.keys, change.isList);
  }
  return holder.root;
}
