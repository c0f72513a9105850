import type { EntityKind, EntityScope } from './entity-kind';
import { ENTITY_KINDS } from './entity-kinds';

export const listEntityKinds = (scope: EntityScope): EntityKind[] =>
  ENTITY_KINDS.filter((kind) => kind.scope === scope);

/** Returns the entity kind with `listKey`, which is also the id of the file kind that holds the list. */
export const findKindByListKey = (listKey: string | number): EntityKind | undefined =>
  ENTITY_KINDS.find((kind) => kind.listKey === listKey);

export const findSelectableKind = (id: string): EntityKind | undefined =>
  ENTITY_KINDS.find((kind) => kind.selectable && kind.id === id);

/** A namespace of ids that `Reference(kind)` can refer to. */
export interface ReferenceKindInfo {
  /** The key under `aliases` in game.json, if renames can be recorded. */
  aliasKey?: string;
  /** The scope within which an id is unique. If undefined, ids are unique in the entire project. */
  scope?: EntityScope;
  /** The file kinds that determine which ids exist. */
  fileKinds?: string[];
  storedInSaves?: boolean;
  /** Whether the id is the name of a file or a directory. */
  isFileName?: boolean;
}

function describeNamespace(kinds: EntityKind[]): ReferenceKindInfo {
  const [{ listKey, scope, storedInSaves }] = kinds;
  const fileKinds = kinds.flatMap((kind) => [kind.listKey, kind.embeddedIn ?? []].flat());
  return { aliasKey: listKey, scope, storedInSaves, fileKinds };
}

/** The namespaces of the entity kinds, then those that the engine, a path or a settings file defines. */
export const REFERENCE_KINDS: ReadonlyMap<string, ReferenceKindInfo> = new Map<string, ReferenceKindInfo>([
  ...Array.from(Map.groupBy(ENTITY_KINDS, ({ namespace }) => namespace)).flatMap(([namespace, kinds]) =>
    namespace === null ? [] : [[namespace, describeNamespace(kinds)] as const],
  ),
  ['environment', { aliasKey: 'environments', fileKinds: ['manifest'], storedInSaves: true, isFileName: true }],
  ['world', { aliasKey: 'worlds', scope: 'pack', fileKinds: ['game'], storedInSaves: true }],
  ['collection', { fileKinds: ['biomes'], isFileName: true }],
  ['lens-category', { fileKinds: ['lenses'], isFileName: true }],
  ['map', { scope: 'pack', fileKinds: ['map'], isFileName: true }],
  ['system', { scope: 'environment', isFileName: true }],
  ['threshold', { scope: 'environment', fileKinds: ['climate_spec'] }],
  ['tag', {}],
  ['field', {}],
]);
