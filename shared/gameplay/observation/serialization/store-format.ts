import Type, { type Static } from 'typebox';
import { Errors } from 'typebox/schema';
import { UserError } from '../../../base/diagnostics/diagnostic';
import { LIMITS } from '../../../base/limits';
import { MAX_STORE_TURNS, type ObservationStore, type StoreShape } from '../observation-store';
import { listObservationChannels } from '../record';

/**
 * The maximum decoded size of all records in a saved history, which limits the memory that a small compressed file can
 * allocate.
 */
const MAX_STORE_BYTES = 1024 ** 3;

const BoundedInteger = (minimum: number, maximum: number): Type.TInteger => Type.Integer({ minimum, maximum });

const OutlineSchema = Type.Object({
  width: BoundedInteger(1, LIMITS.mapTiles),
  height: BoundedInteger(1, LIMITS.mapTiles),
  topology: Type.Enum(['cylinder', 'flat', 'torus']),
  turns_per_year: BoundedInteger(1, 365),
  ids: Type.Optional(Type.Object({ biomes: Type.Array(Type.String()), covers: Type.Array(Type.String()) })),
  turns: Type.Array(
    Type.Object({
      turn: Type.Integer({ minimum: 0 }),
      tile_count: BoundedInteger(0, LIMITS.mapTiles),
      channels: Type.Array(Type.String(), { uniqueItems: true }),
      events: Type.Array(
        Type.Object({
          turn: Type.Integer(),
          system: Type.String(),
          kind: Type.String(),
          tile: Type.Integer({ minimum: 0 }),
          strength: Type.Number(),
        }),
      ),
    }),
    { maxItems: MAX_STORE_TURNS },
  ),
});

/** A store's metadata, without its tile indices and values. Both saved formats include it. */
export type StoreOutline = Static<typeof OutlineSchema>;

export const createCorruptSaveError = (cause: string): UserError =>
  new UserError('damaged-save', `This saved history is damaged: ${cause}. Load another copy of it.`);

export function assertSupportedFormat(format: unknown, maxFormat: number): void {
  if (typeof format === 'number' && format > maxFormat) {
    throw new UserError('newer-save', `This saved history has format ${format}, and needs a newer Hexloom.`);
  }
  if (!Number.isInteger(format) || Number(format) < 1) throw createCorruptSaveError('it has no format version');
}

export const toStoreOutline = ({
  shape: { width, height, topology, turnsPerYear, ids },
  turns,
}: ObservationStore): StoreOutline => ({
  width,
  height,
  topology,
  turns_per_year: turnsPerYear,
  ids,
  turns: turns.map((observation) => ({
    turn: observation.turn,
    tile_count: observation.tiles.length,
    channels: listObservationChannels(observation),
    events: observation.events,
  })),
});

export const toStoreShape = ({ width, height, topology, turns_per_year, ids }: StoreOutline): StoreShape => ({
  width,
  height,
  topology,
  turnsPerYear: turns_per_year,
  ids,
});

export function validateStoreOutline(value: unknown): StoreOutline {
  const [, [error]] = Errors(OutlineSchema, value);
  if (error) throw createCorruptSaveError(`${error.instancePath.slice(1) || 'it'} ${error.message}`);
  const outline = value as StoreOutline;
  const tileCount = outline.width * outline.height;
  if (tileCount > LIMITS.mapTiles)
    throw createCorruptSaveError(`its map is past the limit of ${LIMITS.mapTiles} tiles`);
  let bytes = 0;
  for (const [index, { turn, tile_count, channels, events }] of outline.turns.entries()) {
    if (index > 0 && turn <= outline.turns[index - 1].turn)
      throw createCorruptSaveError(`turn ${turn} is out of order`);
    if (tile_count > tileCount || events.some(({ tile }) => tile >= tileCount))
      throw createCorruptSaveError(`turn ${turn} has a tile index outside the map`);
    bytes += tile_count * Math.max(20, channels.length);
  }
  if (bytes > MAX_STORE_BYTES) throw createCorruptSaveError('it holds more than the limit of 1 GB of records');
  return outline;
}
