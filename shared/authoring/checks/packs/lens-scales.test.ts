import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../../tests/support/builtin-content';
import { getDiagnostics } from '../project-checks';
import { findStaleValues } from './lens-scales';

const LENSES = 'games/sandbox/lenses.json';

const createProject = (lens) => createTemplateProject('sandbox', { [LENSES]: [{ id: 'probe', ...lens }] });
const composeLens = (lens) =>
  createProject(lens)
    .pack()
    .lenses.find(({ value }) => value.id === 'probe').value;
const createLens = (sources, alerts = [], rest = {}) => ({
  ...rest,
  rendering: { data_sources: sources, ...rest.rendering },
  gameplay: { alerts: alerts.map((alert) => ({ message: 'High', ...alert })) },
});
const listStalePaths = (before, after) =>
  findStaleValues(composeLens(before), composeLens(after)).map((path) => path.slice(1).join('.'));

const MOISTURE = { field: 'moisture', range: [0.3, 0.8] };
const PRESSURE = { field: 'pressure', channel: 'g', range: [980, 1030] };
const CHANGE = { observation: { derived_from: ['moisture'], derivation: 'change' } };

test("changing a source's field makes its range stale, along with the alerts and contours that default to that source", () => {
  const alerts = [
    { above: 0.8, below: 0.1 },
    { field: 'moisture', above: 0.8 },
  ];
  const contours = { rendering: { overlays: [{ type: 'lines', interval: 0.1 }] } };
  const createLensWithField = (field) => createLens([{ ...MOISTURE, field }, PRESSURE], alerts, contours);
  expect(listStalePaths(createLensWithField('moisture'), createLensWithField('pressure'))).toEqual([
    'data_sources.0.range',
    'overlays.0.interval',
    'alerts.0.above',
    'alerts.0.below',
  ]);
});

test.each([
  ["an alert's own field", createLens([MOISTURE, PRESSURE], [{ field: 'snow', above: 0.8 }]), ['alerts.0.above']],
  ['the order of the sources', createLens([PRESSURE, MOISTURE], [{ above: 0.8 }]), ['alerts.0.above']],
  ['the number of sources', createLens([PRESSURE], [{ above: 0.8 }]), ['alerts.0.above']],
  [
    'the derivation',
    createLens([MOISTURE, PRESSURE], [{ above: 0.8 }], CHANGE),
    ['data_sources.0.range', 'alerts.0.above'],
  ],
  ['a range', createLens([{ ...MOISTURE, range: [0, 1] }, PRESSURE], [{ above: 0.8 }]), []],
  ['the number of alerts', createLens([MOISTURE, PRESSURE], [{ above: 0.8 }, { field: 'snow', above: 0.8 }]), []],
  ['an implied field to the same one', createLens([MOISTURE, PRESSURE], [{ field: 'moisture', above: 0.8 }]), []],
])('a change of %s makes only the values whose scale changed stale', (_, after, expected) => {
  expect(listStalePaths(createLens([MOISTURE, PRESSURE], [{ above: 0.8 }]), after)).toEqual(expected);
});

test.each([
  ['a range in other units', createLens([{ field: 'pressure', range: [0.3, 0.8] }]), 1],
  ['a range in real units', createLens([{ field: 'temperature', range: [-20, 40] }]), 1],
  ['an alert in other units', createLens([{ field: 'pressure' }], [{ above: 0.8 }]), 1],
  ["an alert outside its own field's range", createLens([PRESSURE], [{ field: 'moisture', below: 1000 }]), 1],
  ['values within the range', createLens([{ ...MOISTURE, range: [0, 1] }, PRESSURE], [{ above: 0.8 }]), 0],
  ['a negative change', createLens([{ range: [-0.2, 0.2] }], [{ below: -0.1 }], CHANGE), 0],
  ['a change that cannot be stored', createLens([{ range: [0, 0.9] }], [], CHANGE), 1],
])('%s: warnings', (_, lens, warningCount) => {
  const warnings = getDiagnostics(createProject(lens)).filter(({ code }) => code === 'lens-value-out-of-range');
  expect(warnings).toMatchObject(Array(warningCount).fill({ severity: 'warning', file: LENSES }));
});
