import type { JsonValue } from '@shared/base/json/json-value';
import type { Schema } from '@shared/base/schema/schema-walk';
import type { Workspace } from '../../workspace/workspace.svelte';
import { listReferenceOptions } from './references';

/**
 * Returns the initial value of a new item of `schema`: only required properties, each with its default or minimal
 * value.
 */
export function createMinimalValue(workspace: Workspace, schema: Schema): JsonValue {
  const { properties = {}, required = [], type } = schema;
  if (schema.anyOf) return createMinimalValue(workspace, schema.anyOf[0]);
  if (type === 'object')
    return Object.fromEntries(required.map((key) => [key, createMinimalValue(workspace, properties[key])]));
  const declaredValue = schema.default ?? schema.const ?? schema.enum?.[0];
  if (declaredValue !== undefined) return declaredValue;
  if (schema.refers) return listReferenceOptions(workspace, schema.refers)[0]?.value ?? '';
  if (schema.interval) return [0, 1];
  if (type === 'array')
    return Array.from({ length: schema.minItems ?? 0 }, () => createMinimalValue(workspace, schema.items!));
  if (type === 'string') return schema.widget === 'color' ? '#808080' : '';
  return type === 'boolean' ? false : (schema.minimum ?? 0);
}
