import { ENGINE_TAGS } from '@shared/content/tags/engine-tags';
import { findBuiltinField } from '@shared/content/fields/field-table';
import { getJsonChild, getValueAtPath } from '@shared/base/json/json-value';
import { FILE_KINDS, type FileKind } from '@shared/content/file-kinds/file-kinds';
import type { Project } from '@shared/project/project';
import { classifyPath } from '@shared/content/file-kinds/project-paths';
import type { EntityName } from '@shared/authoring/refactoring/entity-references';
import { findEntity, getContainingObject } from '@shared/authoring/refactoring/occurrences';
import type { ReferenceKind } from '@shared/base/schema/schema-types';
import { getSchemaAtPath, type Schema } from '@shared/base/schema/schema-walk';
import { getLocation, parse } from 'jsonc-parser';

const getReferenceKind = (schema: Schema | undefined): ReferenceKind | undefined =>
  schema?.refers ?? schema?.anyOf?.map(getReferenceKind).find(Boolean);

/** Returns the reference kind that the schema expects at `offset` in `text`, which may be incomplete JSON. */
export function getExpectedReferenceKind(path: string, text: string, offset: number): ReferenceKind | undefined {
  const fileLocation = classifyPath(path);
  if (!fileLocation) return undefined;
  const { schema, listKey }: FileKind = FILE_KINDS[fileLocation.kind];
  const value: unknown = parse(text);
  const root = listKey && Array.isArray(value) ? schema.properties![listKey] : schema;
  const { path: jsonPath, isAtPropertyKey } = getLocation(text, offset);
  return isAtPropertyKey
    ? getSchemaAtPath(root, value, jsonPath.slice(0, -1))?.keysRefer
    : getReferenceKind(getSchemaAtPath(root, value, jsonPath));
}

/**
 * Returns the id of the entry whose `extends` property is at `offset` in `text`, or undefined if `offset` is not in an
 * `extends` property.
 */
export function findExtendingId(text: string, offset: number): unknown {
  const { path } = getLocation(text, offset);
  return path.at(-1) === 'extends' ? getValueAtPath(parse(text), [...path.slice(0, -1), 'id']) : undefined;
}

/** Returns the plain-text title and description of `entity`. */
export function describeEntity(project: Project, entity: EntityName): { title?: string; about?: string } {
  const { kind, id } = entity;
  if (kind === 'field') return { title: findBuiltinField(id)?.label, about: findBuiltinField(id)?.description };
  if (kind === 'tag') return { about: getJsonChild(ENGINE_TAGS, id) as string | undefined };
  const { definingFiles, definitions } = findEntity(project, entity);
  const definition = definitions.at(0);
  const value = definingFiles[0]
    ? project.index.get(definingFiles[0])?.value
    : definition && getContainingObject(definition);
  const getString = (key: string): string | undefined =>
    [getJsonChild(value, key)].find((text) => typeof text === 'string');
  return { title: getString('name'), about: getString('description') };
}
