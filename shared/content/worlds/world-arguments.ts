// Validation rules for the arguments that select or address a world, shared by the command line and the runtime.
import {
  type ArgumentRule,
  createIntegerRule,
  NON_NEGATIVE_INTEGER,
  createObjectRule,
} from '../../base/diagnostics/argument-checks';

/** Random streams have a 32-bit state, so a larger seed would duplicate the world of a smaller one. */
export const MAX_SEED = 2 ** 32 - 1;

export const SEED: ArgumentRule = { ...createIntegerRule(0, MAX_SEED), code: 'bad-seed' };

export const TURN: ArgumentRule = {
  ...NON_NEGATIVE_INTEGER,
  code: 'bad-turn',
};

export const createTileRule = (tileCount: number): ArgumentRule => ({
  ...createIntegerRule(0, tileCount - 1),
  code: 'bad-tile',
});

export const FRAME = createObjectRule('the result of world.frame()', 'turn', 'biome', 'fields', 'events');
export const LENS = createObjectRule('a lens of pack.lenses', 'id', 'rendering', 'observation');
export const KNOWLEDGE = createObjectRule('a Knowledge', 'getGateTurn');
