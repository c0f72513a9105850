// Generates docs/formats.md from the schemas and the field table. `npm run docs` writes it, and a test checks it.
import { format, resolveConfig } from 'prettier';
import { ENGINE_TAGS } from '../shared/content/tags/engine-tags';
import { getFieldRange, getFieldUnit } from '../shared/content/fields/field';
import { FIELDS } from '../shared/content/fields/field-table';
import { FILE_KINDS, type FileKind } from '../shared/content/file-kinds/file-kinds';
import type { Schema } from '../shared/base/schema/schema-walk';

export const REFERENCE_PATH = new URL('../docs/formats.md', import.meta.url);

const formatCode = (value: unknown): string => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;

const formatTable = (headers: string[], rows: string[][]): string =>
  [headers, headers.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

function describeValues(schema: Schema): string {
  if (schema.examples) return schema.examples.map((example) => formatCode(JSON.stringify(example))).join(', ');
  if (schema.enum) return schema.enum.map(formatCode).join(', ');
  if (schema.anyOf) return schema.anyOf.map(describeValues).join(' or ');
  if (schema.refers) return schema.refers.replace('-', ' ');
  const unit = schema.unit ? ` ${schema.unit}` : '';
  if (schema.interval) return `[min, max]${unit}`;
  if (schema.items) {
    const { minItems, maxItems } = schema;
    const limit = maxItems === undefined || maxItems === minItems ? '' : `, at most ${maxItems}`;
    return `list of ${describeValues(schema.items)}${limit}`;
  }
  if (typeof schema.additionalProperties === 'object')
    return `${describeValues(schema.additionalProperties)} by ${schema.keysRefer ?? 'name'}`;
  if (schema.minimum !== undefined && schema.maximum !== undefined)
    return `${schema.minimum} to ${schema.maximum}${unit}`;
  return schema.widget === 'color' ? 'colour' : [schema.type].flat().join(' or ').replace('string', 'text') + unit;
}

/** Returns a row for each key at any depth. Top-level keys that are already in `documentedKeys` are skipped. */
function listKeyRows(schema: Schema, prefix: string, documentedKeys: Set<string>): string[][] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, property]) => {
    const signature = JSON.stringify([key, property]);
    if (!prefix && documentedKeys.has(signature)) return [];
    if (!prefix && !['id', 'name', 'description'].includes(key)) documentedKeys.add(signature);
    const hasNonEmptyDefault =
      property.default !== undefined && !/^(\[\]|\{\}|"")$/.test(JSON.stringify(property.default));
    const defaultCell = schema.required?.includes(key)
      ? 'required'
      : hasNonEmptyDefault
        ? formatCode(property.default)
        : '';
    const row = [formatCode(prefix + key), describeValues(property), defaultCell, property.description ?? ''];
    if (property.examples || property.widget === 'hidden') return [row];
    return [
      row,
      ...listKeyRows(property, `${prefix}${key}.`, documentedKeys),
      ...listKeyRows(property.items ?? {}, `${prefix}${key}[].`, documentedKeys),
    ];
  });
}

function formatSection({ title, paths, schema, listKey }: FileKind, documentedKeys: Set<string>): string {
  const { [listKey ?? '']: list, ...others } = schema.properties ?? {};
  const rows = [
    ...listKeyRows(list?.items ?? {}, '', new Set()),
    ...listKeyRows({ ...schema, properties: others }, '', documentedKeys),
  ];
  const shape = listKey ? ` A list under ${formatCode(listKey)}, or the bare array.` : '';
  return `## ${title}\n\n${paths.map(formatCode).join(', ')}.${shape}\n\n${rows.length > 0 ? formatTable(['Key', 'Value', 'Default', 'Meaning'], rows) : ''}`;
}

export async function generateFormatReference(): Promise<string> {
  const documentedKeys = new Set<string>();
  const fields = FIELDS.map((field) => {
    const real =
      typeof field.real === 'string'
        ? `${getFieldUnit(field)}, by ${formatCode(field.real)}`
        : `${field.real?.join(' to ') ?? ''} ${getFieldUnit(field)}`;
    return [formatCode(field.name), field.system, getFieldRange(field).join(' to '), real.trim(), field.description];
  });
  const text = [
    '# Formats',
    'Every key that Hexloom reads, generated from its schemas by `npm run docs`. [Projects](projects.md) says how the files combine.',
    ...Object.values(FILE_KINDS).map((kind) => formatSection(kind, documentedKeys)),
    '## Core tags\n\nThe engine reads these tags and never a biome id, so they cannot be renamed. The last four belong to the magic systems.',
    formatTable(
      ['Tag', 'Effect'],
      Object.entries(ENGINE_TAGS).map(([tag, effect]) => [formatCode(tag), effect]),
    ),
    '## Fields\n\nRanges and lenses name a field as below, or as `system.field`.',
    formatTable(['Field', 'System', 'Values', 'Shown as', 'Meaning'], fields),
  ].join('\n\n');
  return format(text, { ...(await resolveConfig(REFERENCE_PATH)), parser: 'markdown' });
}
