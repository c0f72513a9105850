import { findEnvironment } from '../../project/environments/environment-entry';
import { getValueAtPath, type JsonObject } from '../../base/json/json-value';
import type { EntityReference } from '../../project/files/content-file';
import type { FileIndex } from '../../project/files/file-index';
import type { Project } from '../../project/project';
import { isInPackDirectory, getFileStem } from '../../content/file-kinds/project-paths';
import { getCanonicalName } from '../checks/reference-checks';
import type { ReferenceKind } from '../../base/schema/schema-types';
import { listAliasesByTarget, type Alias } from './aliases';
import { isEntityDefinition } from './definitions';
import type { EntityName, Occurrence } from './entity-references';
import { selectSameEntityLocations } from './name-scope';

export interface Entity {
  /** Every value and key, in any JSON file, that names the entity. */
  occurrences: Occurrence[];
  /** The occurrences that define the entity, as opposed to using or overriding it. */
  definitions: Occurrence[];
  /** The files that define the entity by their file or directory name, for the kinds that are defined by path. */
  definingFiles: string[];
  /** The aliases in the project's local packs that target the entity. */
  aliases: Alias[];
}

const occurrenceCache = new WeakMap<FileIndex, Map<string, Occurrence[]>>();

function findOccurrencesByName({ index }: Project, kind: ReferenceKind, name: string): Occurrence[] {
  const occurrencesByName = occurrenceCache.getOrInsertComputed(index, () =>
    Map.groupBy(
      index.all.flatMap((file) => file.references.map((reference) => ({ file, reference }))),
      ({ reference }) => `${reference.kind} ${getCanonicalName(reference)}`,
    ),
  );
  return occurrencesByName.get(`${kind} ${name}`) ?? [];
}

function findAllOccurrences(project: Project, { kind, id }: EntityName): Occurrence[] {
  const environment = kind === 'environment' ? findEnvironment(project.environments, id) : undefined;
  const spellings = new Set(environment ? [environment.id, environment.directory] : [id]);
  const named = [...spellings].flatMap((name) => findOccurrencesByName(project, kind, name));
  if (kind !== 'system') return named;
  const isSystemField = (reference: EntityReference): boolean =>
    reference.kind === 'field' && reference.name.startsWith(`${id}.`);
  const fields = project.index.all.flatMap((file) =>
    file.references.filter(isSystemField).map((reference) => ({ file, reference })),
  );
  return [...named, ...fields];
}

function findAllDefiningFiles({ index, collections, environments }: Project, { kind, id }: EntityName): string[] {
  const toPaths = (files: { path: string }[]): string[] => files.map(({ path }) => path);
  switch (kind) {
    case 'collection':
      return collections.filter((collection) => collection.id === id).map(({ file }) => file);
    case 'environment':
      return [findEnvironment(environments, id)?.file ?? []].flat();
    case 'lens-category':
      return toPaths(index.listByKind('lenses').filter(({ owner, path }) => owner === id && !isInPackDirectory(path)));
    case 'map':
      return toPaths(index.all.filter(({ path, stem }) => stem === id && path.includes('/maps/')));
    case 'system':
      return toPaths(index.scripts.filter(({ path }) => getFileStem(path) === id));
    default:
      return [];
  }
}

/** Returns the object or array that contains the occurrence. */
export const getContainingObject = ({ file, reference }: Occurrence): JsonObject =>
  getValueAtPath(file.value, reference.path.slice(0, -1)) as JsonObject;

export function findEntity(project: Project, name: EntityName): Entity {
  const occurrences = findAllOccurrences(project, name).map((occurrence) => ({
    path: occurrence.file.path,
    defines: isEntityDefinition(project, occurrence),
    occurrence,
  }));
  const files = findAllDefiningFiles(project, name).map((path) => ({ path, defines: true }));
  const aliases = listAliasesByTarget(project, name).map((alias) => ({ path: alias.file, defines: false, alias }));
  const locations = selectSameEntityLocations(project, name, [...files, ...occurrences, ...aliases]);
  const matching = occurrences.filter((location) => locations.has(location));
  return {
    occurrences: matching.map(({ occurrence }) => occurrence),
    definitions: matching.filter(({ defines }) => defines).map(({ occurrence }) => occurrence),
    definingFiles: files.filter((location) => locations.has(location)).map(({ path }) => path),
    aliases: aliases.filter((location) => locations.has(location)).map(({ alias }) => alias),
  };
}

/**
 * Returns the prefix of `definingFile` that ends with the entity's name: its directory for a collection or an
 * environment, and otherwise its path without the extension.
 */
export function getNamedPathPrefix(kind: ReferenceKind, definingFile: string): string {
  return definingFile.slice(0, definingFile.lastIndexOf(kind === 'collection' || kind === 'environment' ? '/' : '.'));
}

/**
 * Lists the files that are moved or deleted with `definingFile`: its entire directory if that has the entity's name,
 * and otherwise only itself.
 */
export function listAssociatedFiles({ files }: Project, kind: ReferenceKind, definingFile: string): string[] {
  const directory = `${getNamedPathPrefix(kind, definingFile)}/`;
  return definingFile.startsWith(directory)
    ? [...files.keys()].filter((path) => path.startsWith(directory))
    : [definingFile];
}
