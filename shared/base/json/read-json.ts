import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { LIMITS } from '../limits';
import { isObject, setOwnProperty, type JsonObject, type JsonValue } from './json-value';
import { BYTE_ORDER_MARK } from './text-position';

export class JsonParseError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly offset = 0,
    readonly length = 1,
  ) {
    super(message);
  }
}

export const LENIENT_PARSE_OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** Replaces a leading byte-order mark in `text` with a space, which preserves all offsets. */
export const maskByteOrderMark = (text: string): string =>
  text.startsWith(BYTE_ORDER_MARK) ? ` ${text.slice(1)}` : text;

const SYNTAX_MESSAGES: Record<string, string> = {
  InvalidNumberFormat: 'This is not a number that JSON accepts. Write it like 0.5 or -12.',
  PropertyNameExpected: 'A key in double quotes should be here.',
  ValueExpected: 'A value should be here.',
  ColonExpected: 'A colon should be here, between the key and its value.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing `}` is missing.',
  CloseBracketExpected: 'A closing `]` is missing.',
  EndOfFileExpected:
    'The file goes on after its value has ended. Remove this, or look for a bracket that closes too early.',
  InvalidCommentToken: 'This comment is malformed.',
  UnexpectedEndOfComment: 'This comment never ends. Close it with `*/`.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  UnexpectedEndOfNumber: 'This number ends too soon. Write it like 1.0.',
  InvalidUnicode: 'A `\\u` escape needs four hexadecimal digits.',
  InvalidEscapeCharacter: 'This backslash starts no escape that JSON knows. Write `\\\\` for a backslash.',
  InvalidCharacter: 'This text holds a tab or another control character. Write it as an escape, such as `\\t`.',
};

function describeSymbol(symbol: string): string {
  if (/^[“”„‘’']/.test(symbol)) return 'JSON needs straight double quotes ("), not single or typographic ones.';
  if (/^[\u00a0\u200b\u202f\u3000\ufeff]/.test(symbol))
    return 'An invisible or non-breaking space is here. Replace it with a plain one.';
  if (/^\u2212/.test(symbol)) return 'This is a typographic minus. Write a plain `-`.';
  if (/^-?\.\d/.test(symbol)) return `A number needs a digit before its point: write ${symbol.replace('.', '0.')}.`;
  if (/^(true|false|null)$/i.test(symbol)) return `Write \`${symbol.toLowerCase()}\` in lower case.`;
  return `\`${symbol.slice(0, 40)}\` is not JSON. Keys and text go in double quotes.`;
}

function createSyntaxError(text: string, error: ParseErrorCode, offset: number, length: number): JsonParseError {
  const marker = /^(<{7} |={7}$|>{7} )/m.exec(text);
  if (marker) {
    return new JsonParseError(
      'merge-conflict',
      'A merge conflict is unresolved here. Keep one side and delete the marker lines.',
      marker.index,
      7,
    );
  }
  if (text.includes('\0')) return new JsonParseError('not-utf8', 'The file is not UTF-8 text. Save it as UTF-8.');
  const message = SYNTAX_MESSAGES[printParseErrorCode(error)] ?? describeSymbol(text.slice(offset, offset + length));
  return new JsonParseError('json-syntax', message, Math.min(offset, Math.max(0, text.trimEnd().length - 1)), length);
}

/**
 * Parses `text` as JSON, allowing a byte-order mark, comments and trailing commas. Throws a `JsonParseError` if it is
 * invalid.
 */
export function readJson(text: string): JsonValue {
  if (text.length > LIMITS.jsonBytes) {
    throw new JsonParseError(
      'file-too-large',
      `The file is over the limit of ${LIMITS.jsonBytes / 2 ** 20} MB. Split it.`,
    );
  }
  const rootValues: JsonValue[] = [];
  const containerStack: (JsonValue[] | JsonObject)[] = [];
  let container: JsonValue[] | JsonObject = rootValues;
  let key = '';
  let keyRange = { offset: 0, length: 0 };
  /**
   * The value parsed after the current `key`: `none` before any value, `string` after exactly one string, and `other`
   * otherwise.
   */
  let valueState: 'none' | 'string' | 'other' = 'other';

  const addValue = (value: JsonValue): void => {
    valueState = valueState === 'none' && typeof value === 'string' ? 'string' : 'other';
    if (Array.isArray(container)) container.push(value);
    else setOwnProperty(container, key, value);
  };
  const enterContainer = (child: JsonValue[] | JsonObject, offset: number): void => {
    if (containerStack.length >= LIMITS.jsonDepth) {
      throw new JsonParseError(
        'too-deep',
        `Nesting here is over the limit of ${LIMITS.jsonDepth} levels. Flatten it.`,
        offset,
      );
    }
    addValue(child);
    containerStack.push(container);
    container = child;
  };
  const leaveContainer = (): void => {
    container = containerStack.pop() ?? rootValues;
    valueState = 'other';
  };

  visit(
    maskByteOrderMark(text),
    {
      onObjectBegin: (offset) => enterContainer({}, offset),
      onArrayBegin: (offset) => enterContainer([], offset),
      onObjectEnd: leaveContainer,
      onArrayEnd: leaveContainer,
      onObjectProperty(name, offset, length) {
        if (isObject(container) && Object.hasOwn(container, name)) {
          throw new JsonParseError(
            'duplicate-key',
            `The key \`${name}\` is here twice. Keep one of them.`,
            offset,
            length,
          );
        }
        key = name;
        keyRange = { offset, length };
        valueState = 'none';
      },
      onLiteralValue(value: JsonValue, offset, length) {
        const losesDigits = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
        if (losesDigits && (!Number.isFinite(value) || /^-?\d+$/.test(text.slice(offset, offset + length)))) {
          throw new JsonParseError(
            'number-too-large',
            'This number is too large to keep exactly. Put it in quotes.',
            offset,
            length,
          );
        }
        addValue(value);
      },
      onError(error, offset, length) {
        // If a key has no value, the parser reads the next key as that value and then fails at its colon.
        const isValueMissing =
          valueState === 'none'
            ? printParseErrorCode(error) === 'ValueExpected'
            : valueState === 'string' && text[offset] === ':';
        if (!isValueMissing) throw createSyntaxError(text, error, offset, length);
        const message = `The key \`${key}\` has no value. Write one after the colon, or remove the key.`;
        throw new JsonParseError('json-syntax', message, keyRange.offset, keyRange.length);
      },
    },
    LENIENT_PARSE_OPTIONS,
  );
  if (rootValues.length === 0)
    throw new JsonParseError('empty-file', 'The file is empty. Write `{}` in it, or delete it.');
  return rootValues[0];
}
