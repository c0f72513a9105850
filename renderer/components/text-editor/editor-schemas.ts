import { getSchemaPath } from '@shared/content/file-kinds/published-schemas';
import { FILE_KINDS, type FileKind, type FileKindId } from '@shared/content/file-kinds/file-kinds';
import type { Schema } from '@shared/base/schema/schema-walk';

/**
 * A `JSON.stringify` replacer that appends the unit, bounds and default to `description`, the only keyword that
 * Monaco's hover shows.
 */
function expandDescription(_key: string, schema: Schema | null): unknown {
  if (typeof schema?.description !== 'string') return schema;
  const { description, unit, minimum, maximum, default: fallback, widget } = schema;
  const details = [
    unit && `In ${unit}.`,
    minimum !== undefined && maximum !== undefined && `From ${minimum} to ${maximum}.`,
    fallback !== undefined &&
      !/^(\{\}|\[\])$/.test(JSON.stringify(fallback)) &&
      `Default: ${JSON.stringify(fallback)}.`,
  ];
  return {
    ...schema,
    description: [description, ...details].filter(Boolean).join(' '),
    ...(widget === 'color' && { format: 'color-hex' }),
  };
}

function allowBareArray({ schema, listKey }: FileKind): Schema {
  return listKey ? { ...schema, type: ['object', 'array'], items: schema.properties![listKey].items } : schema;
}

/** Returns the schema of each file kind for Monaco's JSON service, at the URI that a file's `$schema` resolves to. */
export const listEditorSchemas = (): { uri: string; fileMatch: string[]; schema: unknown }[] =>
  Object.entries<FileKind>(FILE_KINDS).map(([id, kind]) => ({
    uri: `file:///${getSchemaPath(id as FileKindId)}`,
    fileMatch: kind.paths,
    schema: JSON.parse(JSON.stringify(allowBareArray(kind), expandDescription)),
  }));
