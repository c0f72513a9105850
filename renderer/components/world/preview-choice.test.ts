import { describe, expect, test } from 'vitest';
import { completeWorldSpec } from '@shared/project/recipes/resolve-recipe';
import { createMapFile } from '../../../tests/support/maps';
import { toFileChanges, createTemplateProject } from '../../../tests/support/builtin-content';
import { getPreviewSpec, selectPreviewMap, selectPreviewWorld, mergeForcedEvents } from './preview-choice';

const [SURFACE, CAVE, PLANE] = ['magical-earth-environment', 'cave-environment', 'ether-plane'];
const MAP_PATH = 'games/full-magic/maps/map-1.json';
const ERUPTION = { turn: 1, kind: 'eruption', tile: 700 };

const emptyProject = createTemplateProject('full-magic');
const createProjectWithMap = (environment) =>
  emptyProject.with(toFileChanges({ [MAP_PATH]: createMapFile({ environment }) }));
const createState = (overrides = {}) => ({
  project: createProjectWithMap(SURFACE),
  pack: 'full-magic',
  environment: SURFACE,
  choice: {},
  forcedEvents: {},
  ...overrides,
});
const withSelectedMap = (state, environment) => ({
  ...state,
  choice: selectPreviewMap(state, { environment, map: 'map-1' }, {}),
});

describe('maps', () => {
  test("an environment does not display another environment's map that reuses the id of its selected map", () => {
    const cavePainted = withSelectedMap(createState({ project: createProjectWithMap(CAVE) }), CAVE);
    const surfacePainted = withSelectedMap({ ...cavePainted, project: createProjectWithMap(SURFACE) }, SURFACE);
    const listMaps = (state) => [SURFACE, CAVE].map((environment) => getPreviewSpec(state, environment).map);

    expect(listMaps(cavePainted)).toEqual(['', 'map-1']);
    expect(listMaps({ ...cavePainted, project: emptyProject })).toEqual(['', '']);
    expect(listMaps(surfacePainted)).toEqual(['map-1', '']);
    expect(listMaps({ ...surfacePainted, project: createProjectWithMap(CAVE) })).toEqual(['', 'map-1']);
  });

  test("another environment's map can be selected explicitly", () => {
    expect(getPreviewSpec(withSelectedMap(createState(), CAVE), CAVE).map).toBe('map-1');
  });

  test('a preference stored by release 0.1.0 opens its world', () => {
    const choice = { seed: 21, width: 32, height: 20, maps: { [SURFACE]: 'map-1' } };
    expect(getPreviewSpec(createState({ choice }))).toMatchObject({ map: 'map-1', seed: 21, width: 32, height: 20 });
  });

  test('a map with a syntax error stays selected, at its seed and size', () => {
    const state = withSelectedMap(createState(), SURFACE);
    const project = state.project.with(toFileChanges({ [MAP_PATH]: '{ "size": ' }));
    expect(getPreviewSpec({ ...state, project })).toEqual(getPreviewSpec(state));
  });
});

test('forced events belong to one environment, seed and size', () => {
  const forcedEvents = mergeForcedEvents({}, { ...getPreviewSpec(createState()), forcedEvents: [ERUPTION] });
  const getEvents = (overrides) => getPreviewSpec(createState({ forcedEvents, ...overrides })).forcedEvents;
  expect(getEvents({})).toEqual([ERUPTION]);
  for (const overrides of [{ environment: CAVE }, { choice: { seed: 2 } }, { choice: { width: 32, height: 20 } }])
    expect(getEvents(overrides)).toEqual([]);
});

test.each([SURFACE, PLANE])('with %s in the main pane, the plane overlays the surface beside it', (environment) => {
  const surfaceSpec = { ...getPreviewSpec(withSelectedMap(createState(), SURFACE)), forcedEvents: [ERUPTION] };
  const state = { ...selectPreviewWorld(createState(), surfaceSpec), environment };
  const { base, ...plane } = getPreviewSpec(state, PLANE);
  expect({ ...plane, ...base }).toEqual(surfaceSpec);
  expect(getPreviewSpec(state, SURFACE)).toEqual(surfaceSpec);
});

test('selectWorld shows its spec, whatever was shown before', () => {
  const { project, pack } = createState();
  const specs = [
    { environment: SURFACE },
    { environment: SURFACE, map: 'map-1', forcedEvents: [ERUPTION] },
    { environment: SURFACE, seed: 9, width: 48, height: 30 },
    { environment: CAVE, map: 'map-1', seed: 4 },
    { environment: PLANE, seed: 9, width: 48, height: 30 },
    { environment: PLANE, base: { map: 'map-1', forcedEvents: [ERUPTION] } },
  ].map((choice) => completeWorldSpec(project, { ...choice, pack }));
  for (const previous of specs) {
    for (const spec of specs)
      expect(getPreviewSpec(selectPreviewWorld(selectPreviewWorld(createState(), previous), spec))).toEqual(spec);
  }
});
