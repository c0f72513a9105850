import { distance } from 'fastest-levenshtein';

/**
 * The maximum length of a name that gets a suggestion. Computing the edit distance takes quadratic time in the length.
 */
const MAX_NAME_LENGTH = 200;

const normalizeName = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replaceAll(/[-_\s]/g, '');

const isAnagram = (a: string, b: string): boolean => [...a].sort().join() === [...b].sort().join();

function findClosestMatch(
  name: string,
  knownNames: Iterable<string>,
  isAcceptable: (input: string, normalizedCandidate: string, editDistance: number) => boolean,
): string | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  const input = normalizeName(name);
  let best: string | undefined;
  let minEditDistance = Infinity;
  for (const candidate of knownNames) {
    if (candidate === name || candidate.length > 2 * MAX_NAME_LENGTH) continue;
    const normalizedCandidate = normalizeName(candidate);
    const editDistance = distance(input, normalizedCandidate);
    if (editDistance < minEditDistance && isAcceptable(input, normalizedCandidate, editDistance))
      [best, minEditDistance] = [candidate, editDistance];
  }
  return best;
}

/** Returns the most similar of `knownNames` for an invalid `name`, or undefined if none is similar enough. */
export const findClosestName = (name: string, knownNames: Iterable<string>): string | undefined =>
  findClosestMatch(
    name,
    knownNames,
    (input, normalizedCandidate, editDistance) =>
      (editDistance < input.length && editDistance <= Math.max(2, input.length / 3)) ||
      (input.length > 3 && normalizedCandidate.includes(input)),
  );

/** Returns a known name so similar that `name`, although valid, is probably a typo of it. */
export const findNearMatch = (name: string, knownNames: Iterable<string>): string | undefined =>
  findClosestMatch(
    name,
    knownNames,
    (input, normalizedCandidate, editDistance) =>
      editDistance === 0 ||
      (normalizedCandidate.length > 3 &&
        (editDistance === 1 ||
          (editDistance === 2 && (normalizedCandidate.length > 10 || isAnagram(input, normalizedCandidate))))),
  );

/** Wraps `text` in backticks for a message, truncating it to 80 characters. */
export const quoteText = (text: string): string => `\`${text.length > 80 ? `${text.slice(0, 80)}…` : text}\``;

/**
 * Returns the suffix of an error message about the unknown `name`: "; did you mean `x`?", or a sentence that lists the
 * choices.
 */
export function getNameHint(name: string, knownNames: Iterable<string>): { hint: string; suggestion?: string } {
  const choices = [...new Set(knownNames)];
  const suggestion = findClosestName(name, choices);
  if (suggestion !== undefined) return { hint: `; did you mean ${quoteText(suggestion)}?`, suggestion };
  if (choices.length === 0) return { hint: '. None is defined yet, so add one first.' };
  const more = choices.length > 8 ? ` and ${choices.length - 8} more` : '';
  return { hint: `. The choices are ${choices.slice(0, 8).map(quoteText).join(', ')}${more}.` };
}
