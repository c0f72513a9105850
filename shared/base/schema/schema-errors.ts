import type { ErrorObject } from 'ajv';
import { quoteText, getNameHint } from '../diagnostics/suggest';
import { getJsonChild, formatPath, getValueAtPath, type JsonPath, type JsonValue } from '../json/json-value';
import { COLOR_PATTERN, ID_PATTERN } from './schema-types';
import { getSchemaAtPath, type Schema } from './schema-walk';

export interface SchemaError {
  path: JsonPath;
  code: string;
  message: string;
  replacement?: string;
}

type ErrorDescription = Omit<SchemaError, 'path'>;

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  null: 'null',
};

function parseJsonPointer(pointer: string, root: JsonValue): JsonPath {
  const path: (string | number)[] = [];
  let value: JsonValue | undefined = root;
  for (const token of pointer.split('/').slice(1)) {
    const step: string | number = Array.isArray(value)
      ? Number(token)
      : token.replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(step);
    value = getJsonChild(value, step);
  }
  return path;
}

/**
 * Returns the last key of `path` with any indices after it. Diagnostics have a line number, so the full path is not
 * needed.
 */
function formatPathLabel(path: JsonPath): string {
  const lastKey = path.findLastIndex((step) => typeof step === 'string');
  return lastKey < 0 ? 'The file' : quoteText(formatPath(path.slice(lastKey)));
}

function describeTypeError(label: string, expectedTypes: string[], value: JsonValue | undefined): ErrorDescription {
  const expectation = `${label} should be ${expectedTypes.map((type) => TYPE_NAMES[type]).join(' or ')}`;
  const unquoted = typeof value === 'string' ? value.trim().replace(',', '.') : '';
  const isNumber =
    /^-?(0|[1-9]\d*)(\.\d+)?$/.test(unquoted) && expectedTypes.some((type) => type === 'number' || type === 'integer');
  if (isNumber || (/^(true|false)$/.test(unquoted) && expectedTypes.includes('boolean'))) {
    return {
      code: 'quoted-value',
      message: `${expectation}, not text. Write ${unquoted} without quotes.`,
      replacement: unquoted,
    };
  }
  const serialized = JSON.stringify(value ?? null);
  const replacement = typeof value === 'string' && expectedTypes.includes('array') ? `[${serialized}]` : undefined;
  return { code: 'wrong-type', message: `${expectation}, but it is ${quoteText(serialized)}.`, replacement };
}

function describeSchemaError(
  { keyword, params }: ErrorObject,
  label: string,
  schema: Schema,
  value: JsonValue | undefined,
): ErrorDescription {
  const serialized = quoteText(JSON.stringify(value ?? null));
  const examples = schema.examples?.map((example) => JSON.stringify(example)).join(' or ');
  const help = examples ? ` Write it like ${examples}.` : schema.description ? ` ${schema.description}` : '';
  switch (keyword) {
    case 'type':
      return describeTypeError(label, [params.type as string | string[]].flat(), value);
    case 'required':
      return {
        code: 'missing-key',
        message: `${label} has no ${quoteText(params.missingProperty as string)}. Add it.`,
      };
    case 'additionalProperties': {
      const key = params.additionalProperty as string;
      return {
        code: 'unknown-key',
        message: `${label} cannot hold ${quoteText(key)}${getNameHint(key, Object.keys(schema.properties ?? {})).hint}`,
      };
    }
    case 'enum': {
      const { hint, suggestion } = getNameHint(String(value), (params.allowedValues as JsonValue[]).map(String));
      return {
        code: 'unknown-choice',
        message: `${label} cannot be ${serialized}${hint}`,
        replacement: suggestion && JSON.stringify(suggestion),
      };
    }
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum': {
      const bound = { '>=': 'at least', '<=': 'at most', '>': 'above', '<': 'below' }[params.comparison as string];
      return { code: 'out-of-range', message: `${label} is ${String(value)}, but must be ${bound} ${params.limit}.` };
    }
    case 'minItems':
    case 'maxItems': {
      const bound = schema.minItems === schema.maxItems ? 'exactly' : keyword === 'minItems' ? 'at least' : 'at most';
      return {
        code: 'wrong-length',
        message: `${label} needs ${bound} ${params.limit} values, but has ${(value as JsonValue[]).length}.${help}`,
      };
    }
    case 'pattern':
      if (params.pattern === COLOR_PATTERN)
        return { code: 'bad-color', message: `${serialized} is not a colour. Write one like "#4f7a3a".` };
      if (params.pattern === ID_PATTERN) {
        return {
          code: 'bad-id',
          message: `${serialized} cannot be an id. Use a name with no spaces and none of / \\ : * ? " < > |.`,
        };
      }
  }
  return { code: 'bad-value', message: `${label} cannot be ${serialized}.${help}` };
}

/**
 * Reduces the errors that Ajv reports for every branch of a failed union to one, preferring a branch error at a deeper
 * path.
 */
function collapseUnionErrors(errors: ErrorObject[]): ErrorObject[] {
  const collapsed: ErrorObject[] = [];
  let branches: ErrorObject[] = [];
  for (const error of errors) {
    if (error.schemaPath.includes('/anyOf/')) {
      branches.push(error);
      continue;
    }
    const nestedError = branches.find(
      ({ instancePath, keyword }) => instancePath.length > error.instancePath.length && keyword !== 'const',
    );
    collapsed.push(nestedError ?? error);
    branches = [];
  }
  return collapsed;
}

/** Converts Ajv's `errors` to user-facing errors, one per JSON path. */
export function toSchemaErrors(errors: ErrorObject[], schema: Schema, root: JsonValue): SchemaError[] {
  const firstByPath = new Map(
    collapseUnionErrors(errors)
      .reverse()
      .map((error) => [error.instancePath, error]),
  );
  return [...firstByPath.values()].reverse().map((error) => {
    const path = parseJsonPointer(error.instancePath, root);
    return {
      path,
      ...describeSchemaError(
        error,
        formatPathLabel(path),
        getSchemaAtPath(schema, root, path) ?? {},
        getValueAtPath(root, path),
      ),
    };
  });
}
