import { isObject } from '../../base/json/json-value';
import { FILE_KINDS, type FileKindId } from './file-kinds';
import { classifyPath } from './project-paths';
import type { SchemaHints } from '../../base/schema/schema-types';
import type { Schema } from '../../base/schema/schema-walk';

/** Returns the project path of the JSON Schema for the file kind `kind`. */
export const getSchemaPath = (kind: FileKindId): string => `schemas/${kind}.schema.json`;

function allowNull(schema: Schema): Schema {
  if (schema.anyOf) return { ...schema, anyOf: [...schema.anyOf, { type: 'null' }] };
  return {
    ...schema,
    ...(schema.type && { type: [schema.type, 'null'].flat() }),
    ...(schema.enum && { enum: [...schema.enum, null] }),
  };
}

/** Makes every optional property of `schema` nullable: files are merge patches, in which `null` removes a key. */
function toMergePatchSchema(schema: Schema): Schema {
  const { properties, required = [], additionalProperties, items, anyOf } = schema;
  const convertProperty = ([key, property]: [string, Schema]): [string, Schema] => {
    const converted = toMergePatchSchema(property);
    return [key, required.includes(key) ? converted : allowNull(converted)];
  };
  return {
    ...schema,
    ...(properties && { properties: Object.fromEntries(Object.entries(properties).map(convertProperty)) }),
    ...(typeof additionalProperties === 'object' && {
      additionalProperties: allowNull(toMergePatchSchema(additionalProperties)),
    }),
    ...(items && { items: toMergePatchSchema(items) }),
    ...(anyOf && { anyOf: anyOf.map(toMergePatchSchema) }),
  };
}

/** Returns a schema that accepts every valid form of a file of `kind`. */
function createFileSchema(kind: FileKindId): Schema & { definitions?: object } {
  const { listKey, otherListKey } = FILE_KINDS[kind];
  const schema = toMergePatchSchema(FILE_KINDS[kind].schema);
  if (kind.endsWith('climate_params')) return allowNull(schema);
  if (!listKey) return schema;
  const list = { $ref: '#/definitions/list' } as Schema;
  const properties = { ...schema.properties, [listKey]: list, [otherListKey ?? listKey]: list };
  return { definitions: { list: schema.properties?.[listKey] }, anyOf: [{ type: 'object', properties }, list] };
}

/**
 * VS Code accepts comments and trailing commas if the root schema or one in its `allOf` has these two keywords, which
 * Ajv's strict mode rejects as unknown. VS Code merges a `$ref` with its siblings, while Ajv follows a chain of `$ref`s
 * without compiling the links, so in such a link they satisfy both.
 */
const JSONC_DEFINITIONS = {
  jsonc: { allowComments: true, allowTrailingCommas: true, $ref: '#/definitions/any' },
  any: {},
};

function createPublishedSchema(kind: FileKindId): object {
  const { definitions, ...forms } = createFileSchema(kind);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: FILE_KINDS[kind].title,
    allOf: [{ $ref: '#/definitions/jsonc' }],
    definitions: { ...JSONC_DEFINITIONS, ...definitions },
    ...forms,
  };
}

const HINTS: Record<keyof SchemaHints, true> = {
  refers: true,
  keysRefer: true,
  declares: true,
  onlyFor: true,
  engineOwned: true,
  unit: true,
  interval: true,
  widget: true,
};

/** A `JSON.stringify` replacer that removes Hexloom's hint keywords, which strict validators reject. */
const omitSchemaHints = (key: string, value: unknown): unknown =>
  !isObject(value) && Object.hasOwn(HINTS, key) ? undefined : value;

/** Returns the JSON Schema texts for external editors and tools, by project path. */
export const createPublishedSchemas = (): Map<string, string> =>
  new Map(
    (Object.keys(FILE_KINDS) as FileKindId[])
      .filter((kind) => kind !== 'game_data')
      .map((kind) => [getSchemaPath(kind), `${JSON.stringify(createPublishedSchema(kind), omitSchemaHints, 2)}\n`]),
  );

/** Returns `text` with a leading `$schema` property for the kind of `path`, if it is an object without one. */
export function addSchemaPointer(path: string, text: string): string {
  const kind = classifyPath(path)?.kind;
  if (!kind || kind === 'game_data' || text.includes('"$schema"')) return text;
  const pointer = '../'.repeat(path.split('/').length - 1) + getSchemaPath(kind);
  return text.replace(/^\{\s*(?=")/, `{\n  "$schema": "${pointer}",\n  `).replace(/^(\{\n.*\n.*) \}\n$/, '$1\n}\n');
}
