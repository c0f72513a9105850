/** A change to one file. `null` means that the file does not exist. */
export interface FileChange {
  path: string;
  before: string | null;
  after: string | null;
}

/** One undo step, which may change any number of files. */
export interface Edit {
  label: string;
  changes: FileChange[];
}

export const invertEdit = ({ label, changes }: Edit): Edit => ({
  label,
  changes: changes.map(({ path, before, after }) => ({ path, before: after, after: before })),
});

/** Returns one edit equivalent to `first` followed by `second`. Files with no net change are omitted. */
export function combineEdits(first: Edit, second: Edit): Edit {
  const byPath = new Map(first.changes.map((change) => [change.path, change]));
  for (const change of second.changes)
    byPath.set(change.path, { ...(byPath.get(change.path) ?? change), after: change.after });
  return { label: second.label, changes: [...byPath.values()].filter(({ before, after }) => before !== after) };
}

/** Returns a copy of `files` with `changes` applied. */
export function applyFileChanges(
  files: ReadonlyMap<string, string>,
  changes: Iterable<Pick<FileChange, 'path' | 'after'>>,
): Map<string, string> {
  const changed = new Map(files);
  for (const { path, after } of changes) {
    if (after === null) changed.delete(path);
    else changed.set(path, after);
  }
  return changed;
}
