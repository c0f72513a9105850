export interface Searchable {
  label: string;
  /**
   * Secondary text, such as the entry's kind and location. A match in it scores lower than a substring match in
   * `label`.
   */
  detail?: string;
  /** A hidden search term, such as an id. It is matched like `label`, with a slightly lower score. */
  alias?: string;
}

/** Lowercases `text`, removes its accents, and replaces id separators with spaces. */
const normalizeSearchText = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[_\-/]/g, ' ')
    .toLowerCase();

function isSubsequence(text: string, letters: string): boolean {
  let from = 0;
  return [...letters].every((letter) => (from = text.indexOf(letter, from) + 1) > 0);
}

function scoreWord(word: string, label: string, detail: string): number {
  if (label.startsWith(word)) return label === word ? 12 : 10;
  if (label.includes(` ${word}`)) return 8;
  if (label.includes(word)) return 5;
  if (detail.includes(word)) return 3;
  return isSubsequence(label, word) ? 1 : -Infinity;
}

/** Indexes `entries` and returns a function that lists those matching every word of a query, by descending score. */
export function createSearchFunction<Entry extends Searchable>(entries: Entry[]): (query: string) => Entry[] {
  const prepared = entries.map((entry) => ({
    entry,
    label: normalizeSearchText(entry.label),
    detail: normalizeSearchText(entry.detail ?? ''),
    alias: normalizeSearchText(entry.alias ?? ''),
  }));
  return (query) => {
    const words = normalizeSearchText(query).split(' ').filter(Boolean);
    return prepared
      .map(({ entry, label, detail, alias }) => ({
        entry,
        score: words.reduce(
          (sum, word) => sum + Math.max(scoreWord(word, label, detail), scoreWord(word, alias, '') - 2),
          0,
        ),
      }))
      .filter((match) => match.score >= 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  };
}
