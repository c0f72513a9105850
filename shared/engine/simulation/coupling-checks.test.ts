import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { createTestSimulator, createTestRecipe } from '../../../tests/support/worlds';
import { getDiagnostics } from '../../authoring/checks/project-checks';
import { findCouplingErrors } from './coupling-checks';

const { file: MANIFEST } = createTemplateProject('sandbox').environment().entry.manifest.definition;
const manifest = JSON.parse(
  readFileSync(new URL('../../../resources/worlds/earth/manifest.json', import.meta.url), 'utf8'),
);
const validCoupling = { from: 'weather', field: 'rain', to: 'vegetation', as: 'growth' };

/** Returns the diagnostics for a coupling with `change` applied, each with the text of its line. */
function listDiagnostics(change) {
  const text = JSON.stringify({ ...manifest, couplings: [validCoupling, { ...validCoupling, ...change }] }, null, 2);
  const diagnostics = getDiagnostics(createTemplateProject('sandbox', { [MANIFEST]: text }));
  return diagnostics.map((diagnostic) => ({ ...diagnostic, text: text.split('\n')[diagnostic.line - 1].trim() }));
}

test.each([
  [{ as: 'grwoth' }, '"as": "grwoth"', '`vegetation` has no input `grwoth`; did you mean `growth`?', '"growth"'],
  [{ field: 'rian' }, '"field": "rian",', '`weather` has no field `rian`; did you mean `rain`?', '"rain"'],
  [{ field: 'dust' }, '"field": "dust",', 'did you mean to take it from `atmosphere`?', undefined],
  [{ field: 'pressureSystems' }, '"field": "pressureSystems",', 'is neither', undefined],
  [{ to: 'terrain' }, '"as": "growth"', '`terrain` has no inputs', undefined],
])('a coupling with %o is an error at its line', (change, text, message, replacement) => {
  const [found, ...others] = listDiagnostics(change);
  expect(found).toMatchObject({ severity: 'error', code: 'bad-coupling', file: MANIFEST, text });
  expect(found.message).toContain(message);
  expect([found.replacement, others]).toEqual([replacement, []]);
});

test('any built-in field can be coupled to a script, and numeric ones to a built-in system', async () => {
  const world = (await createTestSimulator()).open(createTestRecipe('magical-earth', { width: 16, height: 16 }));
  const mismatches = Object.entries(world.natura.fields()).flatMap(([from, fields]) =>
    Object.entries(fields)
      .filter(([field, value]) => {
        const isNumbers = typeof value === 'number' || value instanceof Float32Array;
        const isAccepted = (to) => findCouplingErrors({ ...validCoupling, from, field, to }).length === 0;
        return !isAccepted('my-script') || isAccepted('vegetation') !== isNumbers;
      })
      .map(([field]) => `${from}.${field}`),
  );
  expect(mismatches).toEqual([]);
});
