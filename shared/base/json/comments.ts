const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"|\/\/[^\r\n]*|\/\*[^]*?\*\//g;

/** Returns the comments in `fragment`, which is part of a valid JSON text and starts and ends between tokens. */
export const findComments = (fragment: string): string[] =>
  (fragment.match(STRING_OR_COMMENT) ?? []).filter((token) => token.startsWith('/'));
