import {
  getJsonChild,
  isObject,
  setOwnProperty,
  type JsonObject,
  type JsonPath,
  type JsonValue,
} from '../json/json-value';
import type { SchemaHints } from './schema-types';

/** The subset of JSON Schema that Hexloom's schemas use. */
export interface Schema extends SchemaHints {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: JsonValue;
  examples?: JsonValue[];
  const?: JsonValue;
  enum?: JsonValue[];
  minimum?: number;
  maximum?: number;
  minProperties?: number;
  minItems?: number;
  maxItems?: number;
  pattern?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
}

const getJsonType = (value: unknown): string =>
  Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value;

function hasShape(schema: Schema, value: unknown): boolean {
  if (schema.anyOf) return schema.anyOf.some((branch) => hasShape(branch, value));
  if (schema.const !== undefined) return schema.const === value;
  if (schema.enum) return schema.enum.includes(value as JsonValue);
  const types = [schema.type ?? getJsonType(value)].flat().map((type) => (type === 'integer' ? 'number' : type));
  return (
    types.includes(getJsonType(value)) && (schema.required ?? []).every((key) => getJsonChild(value, key) !== undefined)
  );
}

/** Returns the branch of the union `schema` that matches `value`, or `schema` itself if there is none. */
export function selectSchemaBranch(schema: Schema, value: unknown): Schema {
  const branch = schema.anyOf?.find((candidate) => hasShape(candidate, value));
  return branch ? selectSchemaBranch(branch, value) : schema;
}

export function getChildSchema(schema: Schema, step: string | number): Schema | undefined {
  if (typeof step === 'number') return schema.items;
  if (schema.properties && Object.hasOwn(schema.properties, step)) return schema.properties[step];
  return typeof schema.additionalProperties === 'object' ? schema.additionalProperties : undefined;
}

/** Returns the schema for `path` in `value`, whether or not a value exists at that path. */
export function getSchemaAtPath(schema: Schema, value: unknown, path: JsonPath): Schema | undefined {
  if (path.length === 0) return schema;
  const [step, ...rest] = path;
  const findInBranch = (branch: Schema): Schema | undefined =>
    branch.anyOf ? branch.anyOf.map(findInBranch).find(Boolean) : getChildSchema(branch, step);
  const child = findInBranch(selectSchemaBranch(schema, value));
  return child && getSchemaAtPath(child, getJsonChild(value, step), rest);
}

/**
 * Calls `visitor` for every value that `schema` describes. `path` is mutated between calls, so a visitor must copy it
 * to retain it.
 */
export function walkSchema(
  schema: Schema,
  value: JsonValue,
  visitor: (schema: Schema, value: JsonValue, path: JsonPath) => void,
  path: (string | number)[] = [],
): void {
  const branch = selectSchemaBranch(schema, value);
  visitor(branch, value, path);
  if (typeof value !== 'object' || value === null) return;
  for (const step of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const child = getChildSchema(branch, step);
    if (!child) continue;
    path.push(step);
    walkSchema(child, (value as JsonObject)[step], visitor, path);
    path.pop();
  }
}

/** Returns a copy of `value` with missing properties set to the defaults of `schema`, at every depth. */
export function applySchemaDefaults(schema: Schema, value: JsonValue): JsonValue {
  const branch = selectSchemaBranch(schema, value);
  const { items, properties } = branch;
  if (Array.isArray(value)) return items ? value.map((item) => applySchemaDefaults(items, item)) : value;
  if (!isObject(value)) return value;
  const filled = { ...value };
  // `applyMergePatch` removes `null` properties but does not descend into arrays, so those in array elements are
  // removed here.
  for (const key in value) if (value[key] === null && getChildSchema(branch, key)) delete filled[key];
  for (const key in properties) {
    const child = getJsonChild(value, key) ?? properties[key].default;
    if (child !== undefined) setOwnProperty(filled, key, applySchemaDefaults(properties[key], child));
  }
  return filled;
}
