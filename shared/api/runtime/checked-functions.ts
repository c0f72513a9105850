// The runtime's free functions, with argument validation. Hexloom's own code calls the unchecked versions.
import {
  type ArgumentRule,
  createArrayRule,
  assertArgument,
  assertOptions,
  createIntegerRule,
  NON_NEGATIVE_INTEGER,
  NUMBER,
  OBJECT,
  createObjectRule,
  createOptionalRule,
  STRING,
} from '../../base/diagnostics/argument-checks';
import * as field from '../../content/fields/field';
import * as layerMask from '../../gameplay/lenses/layer-mask';
import * as lensGates from '../../gameplay/lenses/lens-gates';
import * as lensPainter from '../../gameplay/lenses/lens-painter';
import * as lensWords from '../../gameplay/lenses/lens-text';
import * as reading from '../../gameplay/lenses/lens-view';
import type { WorldSpec } from '../../engine/natura/contract';
import * as natura from '../../engine/natura/world';
import * as hexGrid from '../../base/hex/hex-grid';
import { createTileRule, FRAME, KNOWLEDGE, LENS, SEED, TURN } from '../../content/worlds/world-arguments';

const LENSES = createArrayRule(LENS);
const VIEW = createObjectRule('a LensView', 'lens', 'evidence');
const RAMPS = createArrayRule(createObjectRule('a ramp of pack.ramps', 'id', 'stops'));
const FIELD = createObjectRule('the result of describeField()', 'name', 'label');
const CLIMATE = createObjectRule('the climate of an environment', 'turns_per_year');
const GRID = createObjectRule('a grid, such as world.grid', 'width', 'height', 'topology');
const SYSTEM = createObjectRule('a system with a name, init and step', 'name', 'init', 'step');
const SYSTEM_OR_NAME: ArgumentRule = {
  expected: `${SYSTEM.expected}, or the name of a registered one`,
  test: (value) => STRING.test(value) || SYSTEM.test(value),
};
const WORLD_SPEC_RULES = {
  seed: SEED,
  t0: createOptionalRule(NUMBER),
  systems: createArrayRule(SYSTEM_OR_NAME),
  params: createOptionalRule(OBJECT),
  couplings: createOptionalRule(
    createArrayRule(createObjectRule('an object with from, field, to and as', 'from', 'field', 'to', 'as')),
  ),
};
const DIRECTION = createIntegerRule(0, 5);
const INTEGER: ArgumentRule = { expected: 'an integer', test: Number.isInteger };
/** Accepts a signed or unsigned 32-bit mask, because bitwise operators return signed integers. */
const MASK = createIntegerRule(-(2 ** 31), 2 ** 32 - 1);

/** Returns a wrapper of `implementation` that validates its arguments. `rules` has one key per parameter, in order. */
function addChecks<Args extends unknown[], Result>(
  implementation: (...args: Args) => Result,
  rules: Record<string, ArgumentRule>,
): (...args: Args) => Result {
  const entries = Object.entries(rules);
  return (...args) => {
    entries.forEach(([name, rule], index) => assertArgument(name, args[index], rule));
    return implementation(...args);
  };
}

/**
 * Throws unless `tile` is an integer in [0, `tileCount`). The rule is built only on failure, because games call this
 * once per tile.
 */
function assertTile(name: string, tile: number, tileCount: number): void {
  if (!Number.isInteger(tile) || tile < 0 || tile >= tileCount) assertArgument(name, tile, createTileRule(tileCount));
}

function assertGrid(grid: hexGrid.HexGrid): void {
  if (grid?.topology === undefined || !(grid.width * grid.height > 0)) assertArgument('grid', grid, GRID);
}

function assertViewTile(view: reading.LensView, tile: number): void {
  assertArgument('view', view, VIEW);
  assertTile('tile', tile, view.evidence.frame.biome.length);
}

export const unlockTurn = addChecks(lensGates.getLensUnlockTurn, { lens: LENS, knowledge: KNOWLEDGE });
export const fieldsRecordedOn = addChecks(lensGates.listFieldsRecordedOnTurn, {
  turn: TURN,
  lenses: LENSES,
  knowledge: KNOWLEDGE,
});
export const maskOf = addChecks(layerMask.createLayerMask, { bits: createArrayRule(createIntegerRule(0, 31)) });
export const lensesInMask = addChecks(layerMask.filterLensesByMask, { lenses: LENSES, mask: MASK });
export const underMask = addChecks(layerMask.applyMaskToLens, { lens: LENS, mask: MASK });
export const createFrameSource = addChecks(reading.createFrameSource, { frame: FRAME });
export const paintLayer = addChecks(lensPainter.paintLayer, { view: VIEW, ramps: RAMPS });
export const legendsOf = addChecks(lensWords.listLensLegends, { view: VIEW, ramps: RAMPS, climate: CLIMATE });
export const formatValue = addChecks(field.formatValue, { field: FIELD, value: NUMBER, climate: CLIMATE });
export const register = addChecks(natura.register, { system: SYSTEM });

export function World(spec: WorldSpec): natura.NaturaWorld {
  assertOptions('spec', spec, WORLD_SPEC_RULES);
  const systemNames = spec.systems.map((system) => (typeof system === 'string' ? system : system.name));
  assertOptions(
    'spec.params',
    spec.params ?? {},
    Object.fromEntries(systemNames.map((name) => [name, createOptionalRule(OBJECT)])),
  );
  return natura.World(spec);
}

export const tooltipAt: typeof lensWords.formatTileTooltip = (view, tile, biomeName, climate) => {
  assertViewTile(view, tile);
  assertArgument('biomeName', biomeName, STRING);
  assertArgument('climate', climate, CLIMATE);
  return lensWords.formatTileTooltip(view, tile, biomeName, climate);
};

export const listTileAlerts: typeof lensWords.listTileAlerts = (view, tile) => {
  assertViewTile(view, tile);
  return lensWords.listTileAlerts(view, tile);
};

export const getTileIndex: typeof hexGrid.getTileIndex = (grid, column, row) => {
  assertGrid(grid);
  assertArgument('column', column, INTEGER);
  assertArgument('row', row, INTEGER);
  return hexGrid.getTileIndex(grid, column, row);
};

export const neighbour: typeof hexGrid.getNeighbour = (grid, tile, direction) => {
  assertGrid(grid);
  assertTile('tile', tile, grid.width * grid.height);
  assertArgument('direction', direction, DIRECTION);
  return hexGrid.getNeighbour(grid, tile, direction);
};

export const tilesWithin: typeof hexGrid.listTilesWithin = (grid, centre, radius) => {
  assertGrid(grid);
  assertTile('centre', centre, grid.width * grid.height);
  assertArgument('radius', radius, NON_NEGATIVE_INTEGER);
  return hexGrid.listTilesWithin(grid, centre, radius);
};
