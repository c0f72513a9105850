// Checks for the arguments of public functions, whose callers may be plain JavaScript.
import { UserError } from './diagnostic';
import { quoteText, getNameHint } from './suggest';

export interface ArgumentRule {
  /** Completes "`name` must be …". */
  expected: string;
  test(value: unknown): boolean;
  /** The `UserError` code that is thrown when `test` fails. Defaults to `bad-argument`. */
  code?: string;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const getTypeName = (value: unknown): string => Object.prototype.toString.call(value).slice('[object '.length, -1);

export const STRING: ArgumentRule = { expected: 'a string', test: (value) => typeof value === 'string' };
export const BOOLEAN: ArgumentRule = { expected: 'a boolean', test: (value) => typeof value === 'boolean' };
export const FUNCTION: ArgumentRule = { expected: 'a function', test: (value) => typeof value === 'function' };
export const NUMBER: ArgumentRule = {
  expected: 'a number',
  test: (value) => typeof value === 'number' && !Number.isNaN(value),
};
export const OBJECT: ArgumentRule = { expected: 'an object', test: (value) => getTypeName(value) === 'Object' };

export const createIntegerRule = (min: number, max: number): ArgumentRule => ({
  expected: `an integer from ${min} to ${max}`,
  test: (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
});

export const NON_NEGATIVE_INTEGER: ArgumentRule = {
  ...createIntegerRule(0, Number.MAX_SAFE_INTEGER),
  expected: 'a non-negative integer',
};

export const createEnumRule = (...choices: readonly string[]): ArgumentRule => ({
  expected: `one of ${choices.map(quoteText).join(', ')}`,
  test: (value) => choices.includes(value as string),
});

/**
 * Returns a rule that accepts any of `typeNames`. It compares type names because `instanceof` fails for a value from
 * another frame or context.
 */
export const createTypeRule = (...typeNames: string[]): ArgumentRule => ({
  expected: `of type ${typeNames.join(' or ')}`,
  test: (value) => typeNames.includes(getTypeName(value)),
});

export const createArrayRule = (element: ArgumentRule): ArgumentRule => ({
  expected: `an array in which each element is ${element.expected}`,
  test: (value) => Array.isArray(value) && value.every(element.test),
});

/**
 * Returns a rule that accepts an object that has all of `keys`. `expected` describes the object in the error message.
 */
export const createObjectRule = (expected: string, ...keys: string[]): ArgumentRule => ({
  expected,
  test: (value) => isObject(value) && keys.every((key) => key in value),
});

export const createOptionalRule = (rule: ArgumentRule): ArgumentRule => ({
  ...rule,
  test: (value) => value === undefined || rule.test(value),
});

function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the string ${quoteText(value)}`;
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value))
    return `[${[...value.slice(0, 5).map(describeElement), ...(value.length > 5 ? ['…'] : [])].join(', ')}]`;
  return Object(value) === value ? `a value of type ${getTypeName(value)}` : String(value);
}

const describeElement = (value: unknown): string => (Array.isArray(value) ? 'an array' : describeValue(value));

export function assertArgument(name: string, value: unknown, rule: ArgumentRule): void {
  if (rule.test(value)) return;
  const message = `${quoteText(name)} must be ${rule.expected}; received ${describeValue(value)}.`;
  throw new UserError(rule.code ?? 'bad-argument', message);
}

/**
 * Throws a `UserError` if `options` is not an object, has a key that is not in `rules`, or has a value that fails its
 * rule.
 */
export function assertOptions(name: string, options: unknown, rules: Record<string, ArgumentRule>): void {
  assertArgument(name, options, OBJECT);
  const unknownKey = Object.keys(options as object).find((key) => !Object.hasOwn(rules, key));
  if (unknownKey !== undefined) {
    const { hint } = getNameHint(unknownKey, Object.keys(rules));
    throw new UserError('bad-argument', `${quoteText(name)} has the unknown key ${quoteText(unknownKey)}${hint}`);
  }
  for (const [key, rule] of Object.entries(rules))
    assertArgument(`${name}.${key}`, (options as Record<string, unknown>)[key], rule);
}
