import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { readJson } from '../../base/json/read-json';
import { EditBuilder } from './edit-builder';
import { History } from '../../base/text-edits/history';
import { formatJson } from '../../base/text-edits/text-layout';

const FILE = 'worlds/earth/biomes.json';
const applyEdit = (text, change) => change(new EditBuilder(new Map([[FILE, text]]))).getText(FILE);

describe('an edit preserves the surrounding text', () => {
  const text = '\uFEFF// notes\r\n{\r\n\t"a": 1.50, // why\r\n\t"list": [1, 2, 3],\r\n\t"own": { "x": 1e3 }\r\n}';

  test('changing one value changes only its characters', () => {
    expect(applyEdit(text, (b) => b.set(FILE, ['list'], [1, 5, 3]))).toBe(text.replace('2', '5'));
  });

  test('setting an equal value changes nothing', () => {
    const builder = new EditBuilder(new Map([[FILE, text]])).set(FILE, ['a'], 1.5).set(FILE, ['own'], { x: 1000 });
    expect(builder.build('same').changes).toEqual([]);
  });

  test('a new key takes the indentation and line ends of the file', () => {
    expect(applyEdit(text, (b) => b.set(FILE, ['b', 'c'], true))).toBe(
      text.replace('1e3 }', '1e3 },\r\n\t"b": {"c": true}'),
    );
  });

  test("removing a key keeps its neighbour's comment", () => {
    expect(applyEdit(text, (b) => b.remove(FILE, ['list']).remove(FILE, ['own']))).toBe(
      '\uFEFF// notes\r\n{\r\n\t"a": 1.50 // why\r\n}',
    );
  });

  test('removing the last element of a one-line array keeps the remaining separators', () => {
    expect(applyEdit('{"a":[1,2,3]}', (b) => b.remove(FILE, ['a', 2]))).toBe('{"a":[1,2]}');
  });

  test('moving an element moves its comment', () => {
    expect(applyEdit('[\n  "a", // first\n  "b" // second\n]', (b) => b.move(FILE, [], 0, 1))).toBe(
      '[\n  "b", // second\n  "a" // first\n]',
    );
  });

  test('setting an override creates the missing file, and resetting it removes the entry', () => {
    const builder = new EditBuilder(new Map()).setField(FILE, 'bog', ['climate', 'moisture'], [0, 1]);
    expect(readJson(builder.getText(FILE))).toEqual({ biomes: [{ id: 'bog', climate: { moisture: [0, 1] } }] });
    expect(readJson(builder.resetField(FILE, 'bog', ['climate', 'moisture'], true).getText(FILE))).toEqual({
      biomes: [],
    });
  });

  test("resetting an override's only field keeps the entry if it has comments", () => {
    const before = `[
  {
    "id": "bog", // for the north
    // Wetter than the collection's.
    "climate": {
      "moisture": [0.8, 1] // was 0.7
    }
  }
]`;
    expect(applyEdit(before, (b) => b.resetField(FILE, 'bog', ['climate', 'moisture'], true))).toBe(`[
  {
    "id": "bog" // for the north
    // Wetter than the collection's.
    // was 0.7
  }
]`);
  });

  test.each([[undefined], [formatJson({ biomes: [{ id: 'a' }] })]])(
    'a newly created list has one entry per line',
    (text) => {
      const file = 'worlds/new/biomes.json';
      const builder = new EditBuilder(new Map(text ? [[file, text]] : []))
        .setField(file, 'a', ['priority'], 1)
        .addEntry(file, { id: 'b' });
      expect(builder.build('Add').changes[0].after).toMatch(
        /^\{\n {2}"biomes": \[\n {4}\{.*"priority": 1 ?\},\n {4}\{.*"b".*\}\n {2}\]\n\}\n$/,
      );
    },
  );

  test('an entry that exceeds the line width is split into one line per key', () => {
    const longEntry = { id: 'a', name: 'x'.repeat(60), description: 'y'.repeat(60) };
    expect(applyEdit('[\n  { "id": "a" }\n]', (b) => b.set(FILE, [0], longEntry))).toBe(
      JSON.stringify([longEntry], null, 2),
    );
  });

  test('a top-level array stays an array', () => {
    expect(readJson(applyEdit('[{ "id": "a" }]', (b) => b.setField(FILE, 'b', ['priority'], 1)))).toEqual([
      { id: 'a' },
      { id: 'b', priority: 1 },
    ]);
  });

  test("editing an unparsable file or a bundle's file throws", () => {
    expect(() => applyEdit('{ "a": ', (b) => b.set(FILE, ['a'], 1))).toThrow(
      /Cannot edit worlds\/earth\/biomes.json until its syntax error is fixed. Line 1/,
    );
    expect(() => new EditBuilder(new Map()).write(`dependencies/base-1.0.0.zip/${FILE}`, {})).toThrow(/read-only/);
  });
});

const { value: jsonValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.integer(), fc.boolean(), fc.constantFrom('x', 'a, b // c', '}]', null)),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c', '__proto__'), tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

/** Serializes `value` with the strings in `gaps` between its tokens, to imitate hand-written JSON. */
function formatWithWhitespace(value, gaps, trailingCommas) {
  let next = 0;
  const getNextGap = () => gaps[next++ % gaps.length];
  const formatValue = (inner) => {
    if (typeof inner !== 'object' || inner === null) return JSON.stringify(inner);
    const members = Object.entries(inner).map(
      ([key, child]) =>
        getNextGap() + (Array.isArray(inner) ? '' : `"${key}":${getNextGap()}`) + formatValue(child) + getNextGap(),
    );
    const body = members.join(',') + (trailingCommas && members.length ? ',' : '') + getNextGap();
    return Array.isArray(inner) ? `[${body}]` : `{${body}}`;
  };
  return formatValue(value);
}

const gaps = fc.array(fc.constantFrom('', '', ' ', '\n  ', '\r\n', ' // c, d\n', '/* , */'), {
  minLength: 1,
  maxLength: 7,
});

test('removeAll removes any set of members, including nested ones, in any layout', async () => {
  const rows = fc.array(fc.array(fc.record({ value: jsonValue, goes: fc.boolean() }), { maxLength: 4 }));
  await fc.assert(
    fc.property(rows, fc.nat(5), gaps, fc.boolean(), (table, removedRowIndex, gapList, trailingCommas) => {
      const before = table.map((row) => row.map(({ value }) => value));
      const paths = table.flatMap((row, y) => row.flatMap(({ goes }, x) => (goes ? [[y, x]] : [])));
      const text = applyEdit(formatWithWhitespace(before, gapList, trailingCommas), (b) =>
        b.removeAll(FILE, [...paths, [removedRowIndex]]),
      );
      const after = table.map((row) => row.filter(({ goes }) => !goes).map(({ value }) => value));
      expect(readJson(text)).toEqual(after.toSpliced(removedRowIndex, 1));
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test('setAll sets many values, under existing or missing parents', async () => {
  const assignments = fc.uniqueArray(
    fc.record({ path: fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 2, maxLength: 2 }), value: jsonValue }),
    { selector: ({ path }) => path.join() },
  );
  await fc.assert(
    fc.property(assignments, gaps, fc.boolean(), (all, gapList, trailingCommas) => {
      const expected = { a: { a: 1, z: 2 }, b: {} };
      const text = applyEdit(formatWithWhitespace(expected, gapList, trailingCommas), (b) => b.setAll(FILE, all));
      for (const { path, value } of all) (expected[path[0]] ??= {})[path[1]] = value;
      expect(readJson(text)).toEqual(expected);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test('any value can be set over any other, in any layout', async () => {
  await fc.assert(
    fc.property(jsonValue, jsonValue, gaps, fc.boolean(), (before, after, gapList, trailingCommas) => {
      const text = applyEdit(formatWithWhitespace({ key: before, other: 1 }, gapList, trailingCommas), (b) =>
        b.set(FILE, ['key'], after),
      );
      expect(readJson(text)).toEqual({ key: after, other: 1 });
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('no operation loses or repeats a comment, in any layout', async () => {
  const step = fc.constantFrom('a', 'b', 0, 1);
  const path = fc.array(step, { maxLength: 2 }).map((steps) => ['key', ...steps]);
  const operation = fc.oneof(
    fc.tuple(path, jsonValue).map(
      ([targetPath, value]) =>
        (b) =>
          b.set(FILE, targetPath, value),
    ),
    fc.array(path, { maxLength: 3 }).map((paths) => (b) => b.removeAll(FILE, paths)),
    path.map((targetPath) => (b) => b.prune(FILE, targetPath)),
    fc.tuple(path, fc.nat(3), jsonValue).map(
      ([targetPath, index, value]) =>
        (b) =>
          b.insert(FILE, targetPath, index, value),
    ),
    fc.tuple(path, fc.nat(2), fc.nat(2)).map(
      ([targetPath, from, to]) =>
        (b) =>
          b.move(FILE, targetPath, from, to),
    ),
  );
  const listComments = (text) => (text.match(/comment\d+/g) ?? []).sort();
  await fc.assert(
    fc.property(jsonValue, gaps, fc.boolean(), operation, (value, gapList, trailingCommas, runOperation) => {
      let commentCount = 0;
      const before = formatWithWhitespace({ key: value, other: 1 }, gapList, trailingCommas).replace(
        /(?<=\/\/ )c, d|(?<=\/\* ),/g,
        () => `comment${commentCount++}`,
      );
      const after = applyEdit(before, runOperation);
      expect(readJson(after).other).toBe(1);
      expect(listComments(after)).toEqual(listComments(before));
    }),
    { seed: 5, numRuns: 3000 },
  );
});

describe('history', () => {
  const createEdit = (before, after) => ({ label: 'Edit', changes: [{ path: FILE, before, after }] });

  test('a gesture is one undo step, or none if it has no net change', () => {
    const history = new History();
    history.push(createEdit('a', 'b'));
    history.push(createEdit('b', 'c'), 'drag');
    history.push(createEdit('c', 'd'), 'drag');
    expect(history.undoStack.map(({ changes }) => changes[0].after)).toEqual(['b', 'd']);
    history.push(createEdit('d', 'b'), 'drag');
    expect(history.undoStack).toHaveLength(1);
    history.push(createEdit('b', 'e'), 'drag');
    expect(history.cancelGesture()).toEqual(createEdit('e', 'b'));
    expect(history.undoStack).toEqual([createEdit('a', 'b')]);
    expect(history.redo()).toBeUndefined();
  });

  test('undoing 200 random edits restores every byte, and redoing them the edited ones', async () => {
    const start = createTemplateProject();
    const ids = start.environment().biomes.map(({ value }) => value.id);
    const files = [FILE, ...start.collections.map(({ file }) => file)];
    const steps = await fc.sample(
      fc.record({
        file: fc.constantFrom(...files),
        id: fc.constantFrom(...ids),
        action: fc.nat(3),
        share: fc.nat(100),
      }),
      { seed: 2, numRuns: 200 },
    );
    const history = new History();
    let project = start;
    for (const { file, id, action, share } of steps) {
      const builder = new EditBuilder(project.files);
      const entry = builder.findEntryPath(file, id);
      if (action === 0 && entry) builder.remove(file, entry);
      else if (action === 1) builder.write(file, `${builder.getText(file) ?? '{}'}\n// ${share}`);
      else builder.setField(file, id, ['flora_climax', 'canopy'], share / 100);
      const edit = builder.build('Edit');
      history.push(edit);
      project = project.with(edit.changes);
    }
    const end = project.files;
    expect(end).not.toEqual(start.files);
    while (history.undoStack.length) project = project.with(history.undo().changes);
    expect(project.files).toEqual(start.files);
    while (history.redoStack.length) project = project.with(history.redo().changes);
    expect(project.files).toEqual(end);
  });
});
