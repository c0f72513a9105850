import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toFileChanges, createTemplateProject } from '../../../tests/support/builtin-content';
import { isObject, getValueAtPath } from '../../base/json/json-value';
import { readJson } from '../../base/json/read-json';
import { findAddedErrors } from '../checks/added-errors';
import { getDiagnostics } from '../checks/project-checks';
import { buildQuickFix } from './quick-fix';

const BIOMES = 'worlds/earth/biomes.json';
const MANIFEST = 'worlds/earth/manifest.json';

const listErrorCodes = (project) =>
  getDiagnostics(project)
    .filter(({ severity }) => severity === 'error')
    .map(({ code }) => code);
const listFixable = (project) => getDiagnostics(project).filter(({ replacement }) => replacement !== undefined);
const listComments = (text) => (text.match(/comment\d+/g) ?? []).sort();
const listPaths = (value, path = []) =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, child]) => {
    const childPath = [...path, Array.isArray(value) ? Number(key) : key];
    return [childPath, ...listPaths(child, childPath)];
  });
const countScalars = (value) =>
  listPaths(value).filter((path) => typeof getValueAtPath(value, path) !== 'object').length;

describe('a quick fix', () => {
  const createProject = (biomes) => createTemplateProject('sandbox', { [BIOMES]: biomes });

  test.each([
    ['the key is already present', [{ id: 'desert', color: '#111111', colour: '#222222' }], 'unknown-key'],
    ['the id is already in the file', [{ id: 'desert' }, { id: 'dessert', priority: 1 }], 'override-of-nothing'],
    [
      'the nearest id is a descendant',
      [
        { id: 'zzone', name: 'A', extends: 'zzone_twoo' },
        { id: 'zzone_two', name: 'B', extends: 'zzone' },
      ],
      'unknown-biome',
    ],
  ])('is not offered when %s', (_, biomes, code) => {
    const diagnostic = getDiagnostics(createProject(biomes)).find((candidate) => candidate.code === code);
    expect(diagnostic.replacement).not.toBeOneOf(['"color"', '"desert"', '"zzone_two"']);
  });

  test('reverses a range that spans lines, and keeps its comments', () => {
    const text = '[{ "id": "desert", "climate": { "moisture": [\n0.2, // wet\n0 // dry\n] } }]';
    const project = createProject(text);
    const [{ after }] = buildQuickFix(project, listFixable(project)[0]).changes;
    expect(after).toBe('[{ "id": "desert", "climate": { "moisture": [\n0, // wet\n0.2 // dry\n] } }]');
  });

  test('adds the property that follows the value in its replacement', () => {
    const project = createProject('[{ "id": "shrine", "name": "Shrine", "priority": 9 }]');
    const [{ after }] = buildQuickFix(project, listFixable(project)[0]).changes;
    expect(readJson(after)).toEqual([{ id: 'shrine', name: 'Shrine', priority: 9, only_where_placed: true }]);
  });

  test('reports the error that it would add', () => {
    const project = createProject([{ id: 'desert', colour: 'red' }]);
    const { changes } = buildQuickFix(project, listFixable(project)[0]);
    expect(findAddedErrors(project, project.with(changes))).toMatchObject([{ code: 'bad-color' }]);
  });

  test('does not report an error that the fixed error was masking as added', () => {
    const project = createTemplateProject('sandbox', {
      [BIOMES]: [{ id: 'desert', climate: { moisture: [0, 'missing'] } }],
      'worlds/earth/climate_spec.json': { thresholds: { damp_limit: '0.35' } },
    });
    const edit = buildQuickFix(project, listFixable(project)[0]);
    expect(listErrorCodes(project)).toEqual(['quoted-value']);
    expect(listErrorCodes(project.with(edit.changes))).toEqual(['unknown-threshold']);
    expect(findAddedErrors(project, project.with(edit.changes))).toEqual([]);
  });
});

const misspellName = (name) => name + name.at(-1);
const isName = (value) => typeof value === 'string' && /^[a-z_/-]{4,}$/.test(value);
const isRange = (value) => Array.isArray(value) && value.length === 2 && value[0] < value[1];
const isProperty = ({ parent }) => isObject(parent);

/** Typing mistakes. `isReversible` marks those whose fix must be accepted, since it restores a valid project. */
const MUTATIONS = [
  {
    isReversible: true,
    matches: isProperty,
    mutate({ parent, key, value }) {
      delete parent[key];
      parent[misspellName(key)] = value;
    },
  },
  { matches: isProperty, mutate: ({ parent, key, value }) => (parent[misspellName(key)] = value) },
  {
    matches: isProperty,
    mutate({ parent, key }) {
      delete parent[key];
      parent[misspellName(key)] = 'unrelated text';
    },
  },
  {
    isReversible: true,
    matches: ({ key, value }) => key !== 'id' && isName(value),
    mutate: ({ parent, key, value }) => (parent[key] = misspellName(value)),
  },
  {
    isReversible: true,
    matches: ({ value }) => ['number', 'boolean'].includes(typeof value),
    mutate: ({ parent, key, value }) => (parent[key] = String(value)),
  },
  { matches: ({ value }) => typeof value === 'number', mutate: ({ parent, key }) => (parent[key] = '-77,5') },
  { matches: ({ value }) => Array.isArray(value), mutate: ({ parent, key, value }) => (parent[key] = `${value[0]}`) },
  { isReversible: true, matches: ({ value }) => isRange(value), mutate: ({ value }) => value.reverse() },
  {
    isReversible: true,
    matches: ({ key }) => key === 'layer_bits',
    mutate: ({ value }) => value.push(value[0] === 1 ? 2 : 1),
  },
  {
    matches: ({ file, key }) => file === BIOMES && key === 'biomes',
    mutate: ({ value }, index) => value.push({ id: misspellName(['desert', 'savanna'][index % 2]), priority: 1 }),
  },
];

/** Formats `value` with one token per line and a unique comment on every line. */
function formatWithComments(value, lineEnd) {
  const lines = JSON.stringify(value, null, 2).split('\n');
  return lines
    .map((line, index) => line + (index % 2 ? ` // comment${index}` : ` /* comment${index} */`))
    .join(lineEnd);
}

test('no quick fix loses text or adds an error', async () => {
  const base = createTemplateProject('sandbox', {
    [BIOMES]: {
      biomes: [
        { id: 'desert', fauna_capacity: 0.1 },
        { id: 'heath', extends: 'savanna', priority: 1, climate: { moisture: ['damp_limit', 0.4] } },
      ],
    },
    'worlds/earth/climate_spec.json': { thresholds: { damp_limit: 0.35 } },
    [MANIFEST]: {
      ...JSON.parse(createTemplateProject().files.get(MANIFEST)),
      couplings: [{ from: 'weather', field: 'rain', to: 'vegetation', as: 'growth' }],
    },
  });
  expect(listErrorCodes(base)).toEqual([]);
  const locateNode = (file, root, path) => ({
    file,
    parent: getValueAtPath(root, path.slice(0, -1)),
    key: path.at(-1),
    value: getValueAtPath(root, path),
  });
  const nodes = base.index.all.flatMap(({ path: file, document }) =>
    listPaths(document.value).map((path) => ({ path, ...locateNode(file, document.value, path) })),
  );
  // Nodes are grouped by file kind and key, so that a rare key is drawn as often as a common one.
  const cases = MUTATIONS.map((mutation) => {
    const groups = Map.groupBy(nodes.filter(mutation.matches), ({ file, path }) =>
      [base.index.get(file).kind, path.findLast((step) => typeof step === 'string')].join(),
    );
    const node = fc.constantFrom(...groups.values()).chain((group) => fc.constantFrom(...group));
    return fc.record({
      mutation: fc.constant(mutation),
      node,
      index: fc.nat(1),
      lineEnd: fc.constantFrom('\n', '\r\n'),
    });
  });

  const fixedCodes = new Set();
  await fc.assert(
    fc.property(fc.noBias(fc.oneof(...cases)), ({ mutation, node: { file, path }, index, lineEnd }) => {
      const root = structuredClone(base.index.get(file).document.value);
      mutation.mutate(locateNode(file, root, path), index);
      const project = base.with(toFileChanges({ [file]: formatWithComments(root, lineEnd) }));
      for (const diagnostic of listFixable(project).slice(0, 3)) {
        const edit = buildQuickFix(project, diagnostic);
        expect(edit.changes).not.toEqual([]);
        for (const { before, after } of edit.changes) {
          expect(listComments(after)).toEqual(listComments(before));
          expect(countScalars(readJson(after))).toBeGreaterThanOrEqual(countScalars(readJson(before)));
        }
        const fixedProject = project.with(edit.changes);
        if (findAddedErrors(project, fixedProject).length > 0) {
          expect(mutation.isReversible && diagnostic.file === file, diagnostic.message).toBeFalsy();
          continue;
        }
        fixedCodes.add(diagnostic.code);
        expect(listErrorCodes(project), diagnostic.message).toEqual(
          expect.arrayContaining(listErrorCodes(fixedProject)),
        );
      }
    }),
    { seed: 1, numRuns: 600, endOnFailure: true },
  );
  const expectedCodes = ['lens-bit-clash', 'override-of-nothing', 'quoted-value', 'reversed-range', 'wrong-type'];
  const expectedNameCodes = ['unknown-key', 'unknown-choice', 'unknown-field', 'unknown-tag', 'unknown-tech'];
  expect([...fixedCodes]).toEqual(expect.arrayContaining([...expectedCodes, ...expectedNameCodes]));
});
