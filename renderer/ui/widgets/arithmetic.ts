const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\S/gi;
// "1,000" is ambiguous between 1000 and 1, so it is rejected; "0,125" and "1,5" are unambiguous.
const DECIMAL_COMMA = /(?<=\b0),(?=\d)|(?<=\d),(?=\d{1,2}(?!\d))/g;

/**
 * Removes a trailing `unit` from `text`. For a unit such as `°C`, the suffixes `C` and `°` are also accepted, because
 * few keyboards have a degree sign.
 */
function stripUnit(text: string, unit: string): string {
  const spellings = unit.startsWith('°') ? [unit, unit.slice(1), '°'] : [unit];
  const suffix = spellings.find((spelling) => spelling && text.endsWith(spelling));
  return suffix ? text.slice(0, -suffix.length) : text;
}

/**
 * Evaluates an expression such as `(12 + 3) / 2`, optionally followed by `unit`. Returns undefined if `text` is invalid
 * or the result is not finite.
 */
export function evaluateArithmeticExpression(text: string, unit = ''): number | undefined {
  const expression = stripUnit(text.trim(), unit);
  const tokens: string[] = expression.replaceAll('−', '-').replace(DECIMAL_COMMA, '.').match(TOKEN) ?? [];
  const consumeToken = (symbol: string): boolean => tokens[0] === symbol && tokens.shift() !== undefined;

  function parseFactor(): number {
    if (consumeToken('-')) return -parseFactor();
    if (consumeToken('+')) return parseFactor();
    if (!consumeToken('(')) return Number(tokens.shift());
    const inner = parseSum();
    return consumeToken(')') ? inner : NaN;
  }

  function parseProduct(): number {
    let value = parseFactor();
    for (;;) {
      if (consumeToken('*')) value *= parseFactor();
      else if (consumeToken('/')) value /= parseFactor();
      else return value;
    }
  }

  function parseSum(): number {
    let value = parseProduct();
    for (;;) {
      if (consumeToken('+')) value += parseProduct();
      else if (consumeToken('-')) value -= parseProduct();
      else return value;
    }
  }

  const value = parseSum();
  return tokens.length === 0 && Number.isFinite(value) ? roundToSignificantDigits(value) : undefined;
}

/** Rounds `value` to 14 significant digits, so that 0.1 + 0.2 is stored as 0.3. */
export const roundToSignificantDigits = (value: number): number => Number(value.toPrecision(14));
