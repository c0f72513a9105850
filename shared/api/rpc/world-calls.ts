import Type, { type Static } from 'typebox';
import type { Absence } from '../../engine/classification/absence';
import type { BiomeChange } from '../../engine/classification/biome-change';
import type { WorldStatistics, TileHistory, TileReport } from '../../engine/simulation/reports';
import type { Landform, MapEvent, WorldFrame } from '../../content/worlds/world-frame';
import { WorldChoiceSchema } from '../../content/worlds/world-spec';
import { defineCall, defineNotification } from './contract';

const Count = Type.Integer({ minimum: 0 });

/** The id of one of a window's open world views, such as `main`, `beside` or `saved`. */
const View = Type.String({ maxLength: 64 });

export const WorldRequestSchema = Type.Object({
  view: View,
  ...WorldChoiceSchema.properties,
  /** Simulates the files as they are on disk, without the drafts. */
  saved: Type.Optional(Type.Boolean()),
  /** Requests a faster approximation during a brush stroke. A later request without it returns the exact world. */
  draft: Type.Optional(Type.Boolean()),
  turn: Count,
  fields: Type.Array(Type.String()),
  /** The key of the landform that the page has cached, which is then omitted from the response. */
  landformKey: Type.Optional(Type.String()),
});

export type WorldRequest = Static<typeof WorldRequestSchema>;

export interface WorldViewMessage {
  view: string;
  /**
   * The ids that the tile indices refer to. They are included because the drafts may have changed since the request.
   */
  biomeIds: string[];
  coverIds: string[];
}

/** Updated biomes and landform for the world that the page already shows. */
export interface WorldPreview extends WorldViewMessage, Pick<WorldFrame, 'landformKey'> {
  landform?: Landform;
  biome: Uint8Array | Uint16Array;
}

export interface WorldResponse extends WorldViewMessage {
  frame: Omit<WorldFrame, 'landform'> & { landform?: Landform };
  /** The names of all per-tile fields of this world, including those of scripts. */
  fieldNames: string[];
  /** The Natura systems that run. */
  systems: string[];
  census: WorldStatistics;
  /** The notable events of the turns simulated so far, oldest first. */
  log: MapEvent[];
  timingMs: { generate: number; turns: number };
}

/**
 * Simulates a view's world to `turn`. Returns `null` if it is cancelled or superseded by a newer request for the same
 * view.
 */
export const showWorld = defineCall<WorldResponse | null>()('world.show', WorldRequestSchema);

export const cancelWorld = defineCall()('world.cancel', Type.Object({ view: View }));

/** Frees a view that the page no longer shows. */
export const closeWorld = defineCall()('world.close', Type.Object({ view: View }));

const ViewTileSchema = Type.Object({ view: View, tile: Count });

/**
 * These calls query the view's most recent world. They return `null` if there is none or a newer request supersedes
 * them.
 */
export const inspectTile = defineCall<TileReport | null>()('world.inspect', ViewTileSchema);
export const traceTile = defineCall<TileHistory | null>()('world.trace', ViewTileSchema);
export const explainBiome = defineCall<Absence | null>()('world.absence', Type.Object({ view: View, biome: Count }));
export const hashWorld = defineCall<string | null>()('world.hash', Type.Object({ view: View }));
export const suggestBiomeChange = defineCall<BiomeChange | null>()('world.suggest', ViewTileSchema);

/** An early preview of an edit's result, sent while the simulation continues. */
export const worldPreview = defineNotification<WorldPreview>('world.preview');

/** Reports the progress of long requests. `done` is a fraction from 0 to 1. */
export const worldProgress = defineNotification<{ view: string; label: string; done: number }>('world.progress');
