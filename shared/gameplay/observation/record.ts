import type { MapEvent } from '../../content/worlds/world-frame';

/** The fields of the 16-byte record, one byte each, in order. */
export const RECORD_FIELDS: readonly string[] = [
  'temperature',
  'moisture',
  'pressure',
  'wind_speed',
  'wind_direction',
  'humidity',
  'cape',
  'canopy_cover',
  'undergrowth',
  'fungi_network',
  'reef_health',
  'habitat_suitability',
  'quality',
  'fish_stock',
  'sulfate_aerosol',
  'succession_progress',
];

export const RECORD_BYTES = 16;

/** Extra channels for each tile's biome and cover. The `#` prefix cannot occur in a field name. */
export const GROUND_CHANNELS = { biomeLow: '#biome_low', biomeHigh: '#biome_high', cover: '#cover' } as const;

export const Visibility = { unexplored: 0, fog: 1, inSight: 2 } as const;

/** One player's records for one turn. */
export interface TurnObservation {
  turn: number;
  /** The indices of the visible tiles, ascending. `records` and each of `extras` have one entry per tile. */
  tiles: Uint32Array;
  /** The `RECORD_FIELDS` that were recorded. The bytes of the other fields are 0 and must be ignored. */
  fields: string[];
  records: Uint8Array;
  /** One-byte channels for `GROUND_CHANNELS` and for recorded fields that are not in `RECORD_FIELDS`. */
  extras: Map<string, Uint8Array>;
  events: MapEvent[];
}

/** One channel of a turn: row `n` is at `bytes[n * stride]`. */
export interface Column {
  bytes: Uint8Array;
  stride: number;
}

export const listObservationChannels = ({ fields, extras }: TurnObservation): string[] => [...fields, ...extras.keys()];

export function findChannelColumn(observation: TurnObservation, channel: string): Column | undefined {
  if (observation.fields.includes(channel)) {
    return { bytes: observation.records.subarray(RECORD_FIELDS.indexOf(channel)), stride: RECORD_BYTES };
  }
  const bytes = observation.extras.get(channel);
  return bytes && { bytes, stride: 1 };
}

/** Returns an observation of `tiles` with zero-filled storage for `channels`. */
export function createEmptyObservation(
  turn: number,
  tiles: Uint32Array,
  channels: string[],
  events: MapEvent[],
): TurnObservation {
  const extras = channels.filter((channel) => !RECORD_FIELDS.includes(channel));
  return {
    turn,
    tiles,
    fields: RECORD_FIELDS.filter((field) => channels.includes(field)),
    records: new Uint8Array(tiles.length * RECORD_BYTES),
    extras: new Map(extras.map((channel) => [channel, new Uint8Array(tiles.length)])),
    events,
  };
}
