import { findBuiltinField } from '../../../content/fields/field-table';
import type { GeneratedWorld } from '../../generation/generated-world';
import type { Fields } from '../../natura/contract';

function getExposedValue(fields: Record<string, Fields>, generated: GeneratedWorld, name: string): unknown {
  const builtin = findBuiltinField(name);
  if (builtin) return fields[builtin.system]?.[builtin.name] ?? generated.fields[builtin.name];
  const dot = name.lastIndexOf('.');
  return dot < 0 ? generated.fields[name] : fields[name.slice(0, dot)]?.[name.slice(dot + 1)];
}

/**
 * Returns the per-tile field `name` from a running system, or else from the generator, or undefined if neither has it.
 */
export function findField(
  fields: Record<string, Fields>,
  generated: GeneratedWorld,
  name: string,
): Float32Array | undefined {
  const values = getExposedValue(fields, generated, name);
  return values instanceof Float32Array && values.length === generated.biome.length ? values : undefined;
}
