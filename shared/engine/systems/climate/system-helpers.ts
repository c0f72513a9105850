import type { SharedArray } from '../../kernels/heap';
import type { Tiles } from '../../kernels/tiles';
import type { Fields } from '../../natura/contract';
import { getSlowTurn } from '../framework/slow-step';
import type { Pair, SystemContext, TurnContext } from '../framework/builtin-system';
import { getFieldScaleParameters } from '../../generation/climate-normals/planet';

/**
 * Binds the water masks and field scales that the climate kernels read to `tiles`. Returns the coarse climate cells.
 */
export function bindClimateInputs({ tiles, generated, environment }: SystemContext): Tiles {
  tiles.bind('isWater', generated.isWater);
  tiles.bind('isSea', generated.isSea);
  tiles.setNumbers(getFieldScaleParameters(environment.climate));
  return generated.normals.coarse.cells;
}

/** Returns the shared all-zero array, which `SystemContext.read` returns for any unknown field name. */
const getZeroField = (context: SystemContext): Float32Array => context.read('');

/**
 * Binds each coupling input to its slot. `inputBySlot` maps slot names to input names. Binds zeros if `fieldSource` is
 * a `SystemContext`, because there are no inputs before the first turn.
 */
export function bindInputs(
  tiles: Tiles,
  fieldSource: SystemContext | TurnContext,
  inputBySlot: Record<string, string>,
): void {
  for (const [slot, input] of Object.entries(inputBySlot)) {
    tiles.bind(slot, 'input' in fieldSource ? fieldSource.input(input) : getZeroField(fieldSource));
  }
}

/**
 * Returns the `TurnContext` for the low-frequency update of `system`, or undefined if none is due in `turn`. `phase`
 * offsets the schedule, in turns. A system with an incoming coupling updates every turn.
 */
export const getSlowStep = (
  turn: TurnContext,
  { environment }: SystemContext,
  system: string,
  phase: number,
): TurnContext | undefined =>
  environment.couplings.some(({ to }) => to === system) ? turn : getSlowTurn(turn, environment, phase);

/** Adds the current buffer of each pair in `groups` to `fields`, except for `excludedNames`, and returns `fields`. */
export function addCurrentBuffersToFields(
  fields: Fields,
  groups: Record<string, Pair<SharedArray>>[],
  excludedNames: string[] = [],
): Fields {
  for (const pairs of groups)
    for (const name in pairs) if (!excludedNames.includes(name)) fields[name] = pairs[name].now;
  return fields;
}
