// Undefined GLSL behaviour varies by driver, so these tests check the sources instead of a rendered image.
import { expect, test } from 'vitest';

const sources = Object.entries(import.meta.glob('./*.glsl', { query: '?raw', import: 'default', eager: true }));

/** Returns each match of `pattern` in every shader, without comments. */
const findMatches = (pattern: RegExp) =>
  sources.flatMap(([file, source]) =>
    [...source.replace(/\/\/.*/g, '').matchAll(pattern)].map((match) => ({ file, match })),
  );

/** Evaluates an edge. The variables in edges are positive, and each is given one small value. */
const evaluateEdge = (expression: string) => new Function(`return ${expression.replace(/\b[a-z]\w*/gi, '0.001')}`)();

test('the edges of every smoothstep ascend', () => {
  const calls = findMatches(/(?<!float )\bsmoothstep(?:Down)?\((?!edge0, edge1)([^,]+),([^,]+),/g);
  expect(calls.length).toBeGreaterThan(50);
  const reversed = calls.filter(({ match }) => !(evaluateEdge(match[1]) < evaluateEdge(match[2])));
  expect(reversed.map(({ file, match }) => `${file}: ${match[0]}`)).toEqual([]);
});

test('the argument of every sqrt is clamped, or is a uniform', () => {
  expect(findMatches(/\bsqrt\((?!max\(|u[A-Z]\w*\)).*/g).map(({ file, match }) => `${file}: ${match[0]}`)).toEqual([]);
});

test('the lighting of props is not extrapolated past a triangle under multisampling', () => {
  const varyings = findMatches(/^(centroid )?varying \w+ (vColor|vLight);/gm);
  expect(varyings.map(({ match }) => match[1])).toEqual(['centroid ', 'centroid ']);
});

test('no derivative follows a discard', () => {
  expect(findMatches(/\bdiscard;[^}]*\b(dFd[xy]|fwidth|texture2D)\(/g).map(({ file }) => file)).toEqual([]);
});
