import type { Environment } from './environment';

/** Relief from a heightmap or a brush. It has its own size and is resampled to the world's. */
export interface Relief {
  width: number;
  height: number;
  heightM: Float32Array;
}

export interface ForcedEvent {
  turn: number;
  kind: string;
  tile: number;
}

/** The complete input of a world. With a turn and the model version, it determines the world's state on any machine. */
export interface WorldRecipe {
  environment: Environment;
  seed: number;
  width: number;
  height: number;
  /** Replaces the generator's relief. */
  relief?: Relief;
  pins?: { tile: number; biome: string }[];
  forcedEvents?: ForcedEvent[];
  /** For a plane: the world whose coordinates it shares and whose fields it may read. */
  overlays?: WorldRecipe;
}

/** Incremented whenever a model change makes an existing recipe generate a different world. */
export const MODEL_VERSION = 1;

export const DEFAULT_WORLD = { seed: 1, width: 128, height: 80 } as const;
