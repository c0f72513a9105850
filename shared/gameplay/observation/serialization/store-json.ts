import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import { assertArgument, STRING } from '../../../base/diagnostics/argument-checks';
import { ObservationStore, STORE } from '../observation-store';
import { createEmptyObservation, type TurnObservation } from '../record';
import {
  assertSupportedFormat,
  validateStoreOutline,
  createCorruptSaveError,
  type StoreOutline,
  toStoreOutline,
  toStoreShape,
} from './store-format';

const FORMAT = 1;

interface SavedValues {
  /** The run-length encoded visible tiles, as the first index and the length of each run. */
  tiles: number[];
  records: string;
  extras: Record<string, string>;
}

function encodeTileRuns(tiles: Uint32Array): number[] {
  const runs: number[] = [];
  for (const [row, tile] of tiles.entries()) {
    if (tile === tiles[row - 1] + 1) runs[runs.length - 1]++;
    else runs.push(tile, 1);
  }
  return runs;
}

/**
 * Returns the SHA-256 of the values in `store` rather than of their JSON text, so that reformatting does not invalidate
 * a save.
 */
function computeChecksum(store: ObservationStore): string {
  const { turns, ids, ...shape } = toStoreOutline(store);
  const hash = sha256.create().update(strToU8(Object.values(shape).join()));
  if (ids) hash.update(strToU8(JSON.stringify([ids.biomes, ids.covers])));
  for (const [index, { turn, tiles, records, extras, events }] of store.turns.entries()) {
    const eventTuples = events.map(({ turn, system, kind, tile, strength }) => [turn, system, kind, tile, strength]);
    hash
      .update(strToU8(JSON.stringify([turn, turns[index].channels, encodeTileRuns(tiles), eventTuples])))
      .update(records);
    for (const bytes of extras.values()) hash.update(bytes);
  }
  return bytesToHex(hash.digest());
}

/** Serializes `store` as JSON for a game's save file. Records are base64-encoded, 16 bytes per tile. */
export function storeToJson(store: ObservationStore): string {
  assertArgument('store', store, STORE);
  const outline = toStoreOutline(store);
  const turns = store.turns.map(({ tiles, records, extras }, index) => ({
    ...outline.turns[index],
    tiles: encodeTileRuns(tiles),
    records: records.toBase64(),
    extras: Object.fromEntries([...extras].map(([channel, bytes]) => [channel, bytes.toBase64()])),
  }));
  return JSON.stringify({ format: FORMAT, sha256: computeChecksum(store), ...outline, turns });
}

function readTurn(saved: StoreOutline['turns'][number] & Partial<SavedValues>, tileCount: number): TurnObservation {
  const { turn, tile_count, channels, events } = saved;
  const tiles = new Uint32Array(tile_count);
  const runs = Array.isArray(saved.tiles) ? saved.tiles : [];
  let row = 0;
  for (let run = 0; run < runs.length; run += 2) {
    const [first, length] = [runs[run], runs[run + 1]];
    const isInRange = first > (tiles[row - 1] ?? -1) && first + length <= tileCount && row + length <= tile_count;
    if (!isInRange || !Number.isInteger(first) || !Number.isInteger(length))
      throw createCorruptSaveError(`turn ${turn} has an invalid tile run at index ${run}`);
    for (let tile = first; tile < first + length; tile++) tiles[row++] = tile;
  }
  if (row !== tile_count) throw createCorruptSaveError(`turn ${turn} lists ${row} tiles, expected ${tile_count}`);

  const observation = createEmptyObservation(turn, tiles, channels, events);
  const decodeBase64Into = (target: Uint8Array, text: string | undefined, name: string): void => {
    let bytes: Uint8Array | undefined;
    try {
      bytes = Uint8Array.fromBase64(text!);
    } catch {
      throw createCorruptSaveError(`the ${name} of turn ${turn} are not valid base64`);
    }
    if (bytes.length !== target.length)
      throw createCorruptSaveError(`the ${name} of turn ${turn} do not match its tiles`);
    target.set(bytes);
  };
  decodeBase64Into(observation.records, saved.records, 'records');
  for (const [channel, bytes] of observation.extras)
    decodeBase64Into(bytes, saved.extras?.[channel], `${channel} values`);
  return observation;
}

export function storeFromJson(text: string): ObservationStore {
  assertArgument('text', text, STRING);
  let saved: { format?: unknown; sha256?: unknown } | null;
  try {
    saved = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw createCorruptSaveError('it is not valid JSON, and may be truncated');
  }
  assertSupportedFormat(saved?.format, FORMAT);
  const outline = validateStoreOutline(saved);
  const store = new ObservationStore(
    toStoreShape(outline),
    outline.turns.map((turn) => readTurn(turn, outline.width * outline.height)),
  );
  if (computeChecksum(store) !== saved?.sha256) throw createCorruptSaveError('its values do not match its checksum');
  return store;
}
