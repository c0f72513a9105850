/**
 * Removes control characters and bidirectional overrides, which a terminal would interpret, from `text`. Newlines and
 * tabs are preserved.
 */
export const stripControlCharacters = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
