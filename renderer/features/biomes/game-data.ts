// Game data consists of the keys of a biome that are not properties of `BiomeSchema`.
import { BiomeSchema, type Biome } from '@shared/content/schemas/biome-schema';
import {
  formatPath,
  isObject,
  listLeafPaths,
  getValueAtPath,
  type JsonPath,
  type JsonValue,
} from '@shared/base/json/json-value';
import { evaluateArithmeticExpression } from '../../ui/widgets/arithmetic';

const isEngineKey = (key: string | number): boolean => Object.hasOwn(BiomeSchema.properties, key);

export const listGameDataPaths = (biome: Biome): JsonPath[] =>
  listLeafPaths(biome).filter(([key]) => !isEngineKey(key));

function parseJsonOrArithmetic(text: string): JsonValue | undefined {
  try {
    return JSON.parse(text) as JsonValue;
  } catch {
    return evaluateArithmeticExpression(text);
  }
}

/**
 * Parses `text` as JSON, or else as an arithmetic expression. Returns `text` unchanged if it is neither, if it is
 * `null`, or if it is a number whose magnitude exceeds `Number.MAX_SAFE_INTEGER`.
 */
export function parseGameValue(text: string): JsonValue {
  const value = parseJsonOrArithmetic(text) ?? text;
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? text : value;
}

/**
 * Formats `value` as input for `parseGameValue`. A string is quoted only if it is empty, has a line break or
 * surrounding whitespace, or would otherwise parse as another value.
 */
export function formatGameValue(value: JsonValue): string {
  const isUnambiguous = typeof value === 'string' && /^\S(.*\S)?$/.test(value) && parseGameValue(value) === value;
  return isUnambiguous ? value : JSON.stringify(value);
}

/** Returns an error message if setting `path` in `biome` would overwrite a parent value or the keys nested under `path`. */
export function findOverwriteError(biome: Biome, path: JsonPath): string | undefined {
  for (let depth = 1; depth < path.length; depth++) {
    const parentPath = path.slice(0, depth);
    const parent = getValueAtPath(biome, parentPath);
    if (parent !== undefined && !isObject(parent))
      return `\`${formatPath(parentPath)}\` already has the value ${JSON.stringify(parent)} in ${biome.name}, so it cannot contain keys.`;
  }
  const value = getValueAtPath(biome, path);
  return isObject(value) && Object.keys(value).length > 0
    ? `\`${formatPath(path)}\` contains other keys in ${biome.name}, which a value would overwrite.`
    : undefined;
}

export const parseKeyPath = (key: string): string[] => key.split('.').map((name) => name.trim().normalize());

/** Returns an error message if the dotted `key` cannot be added to `biome`. */
export function validateNewGameDataKey(biome: Biome, key: string): string | undefined {
  const path = parseKeyPath(key);
  if (path.includes('')) return 'Each dot needs a name on both sides.';
  if (isEngineKey(path[0])) return `Hexloom reads the key \`${path[0]}\` itself.`;
  const value = getValueAtPath(biome, path);
  const isDuplicate = value !== undefined && !isObject(value);
  return findOverwriteError(biome, path) ?? (isDuplicate ? `\`${formatPath(path)}\` already exists.` : undefined);
}
