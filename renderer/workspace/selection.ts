/** Identifies the item that the editor displays. */
export interface Selection {
  /** The kind of item, such as `pack`, `environment`, `collection`, `biome`, `lens`, `playtest`, `map` or `file`. */
  kind: string;
  id: string;
  /** For an environment-scoped entity such as a biome, the id of the environment in which it is resolved. */
  environment?: string;
  /** For a biome selected without environment overrides, the id of the collection that defines it. */
  collection?: string;
  /** For an environment, the selected section, identified by its file kind. */
  section?: string;
  /** The file path, if the selected item is an entire file. */
  file?: string;
}

export const getSelectionKey = ({ kind, id, environment, collection, section }: Selection): string =>
  JSON.stringify([kind, id, environment, collection, section]);

export const createFileSelection = (file: string): Selection => ({ kind: 'file', id: file, file });
