import type { JsonPath } from '@shared/base/json/json-value';
import { selectSchemaBranch } from '@shared/base/schema/schema-walk';
import type { Form } from './form';

export interface PropertyFilter {
  /** If set, the result is those of these keys that the schema defines, in this order. */
  only?: string[];
  except?: string[];
}

/**
 * Returns the keys of the object at `path` that have a form row. The root `id` is omitted by default, because only a
 * rename changes it.
 */
export function listPropertyKeys(form: Form, path: JsonPath, { only, except = [] }: PropertyFilter = {}): string[] {
  const { properties = {} } = selectSchemaBranch(form.getSchema(path), form.getValue(path));
  if (only) return only.filter((key) => key in properties);
  const excludedKeys = [...except, '$schema', ...(path.length === 0 ? ['id'] : [])];
  return Object.keys(properties).filter((key) => !excludedKeys.includes(key) && properties[key].widget !== 'hidden');
}
