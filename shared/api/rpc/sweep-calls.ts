import Type from 'typebox';
import { MAX_SEED_COUNT } from '../../authoring/goals/seed-list';
import type { SeedResult } from '../../authoring/goals/evaluate-seed';
import { WorldSpecSchema } from '../../content/worlds/world-spec';
import { NoArguments } from './app-calls';
import { defineCall, defineNotification } from './contract';

/**
 * Runs a sweep, whose results are sent as notifications. Returns false if it is cancelled or superseded by a newer
 * sweep.
 */
export const runSweep = defineCall<boolean>()(
  'sweep.run',
  Type.Object({
    /** A request id that is echoed with each result, to distinguish the results of an older sweep. */
    ticket: Type.Integer(),
    /** The world specs to evaluate against their environment's goals, once for each seed in `seeds`. */
    worlds: Type.Array(WorldSpecSchema, { minItems: 1 }),
    /** The baseline: worlds from the files on disk, evaluated against the same goals. */
    savedWorlds: Type.Array(WorldSpecSchema),
    seeds: Type.Array(Type.Integer({ minimum: 0 }), { maxItems: MAX_SEED_COUNT }),
  }),
);

export const cancelSweep = defineCall()('sweep.cancel', NoArguments);

export const sweepSeedCompleted = defineNotification<{ ticket: number; saved: boolean; result: SeedResult }>(
  'sweep.seed',
);
