import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { assertArgument, createTypeRule } from '../../../base/diagnostics/argument-checks';
import { UserError } from '../../../base/diagnostics/diagnostic';
import { LIMITS } from '../../../base/limits';
import { codeStoreValues } from './code-values';
import { RangeReader, RangeWriter } from './range-coder';
import { ObservationStore, STORE } from '../observation-store';
import { createEmptyObservation } from '../record';
import {
  assertSupportedFormat,
  validateStoreOutline,
  createCorruptSaveError,
  type StoreOutline,
  toStoreOutline,
  toStoreShape,
} from './store-format';

export const MAGIC = 'HXOB';
const FORMAT = 2;
const CHECKSUM_BYTES = 8;
/**
 * The size of the header: the magic number, the format version, and the compressed and uncompressed lengths of the
 * `StoreOutline`, 4 bytes each.
 */
const HEADER_BYTES = 16;

const computeChecksum = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, CHECKSUM_BYTES);

/** Encodes `store` in the lossless compact format. */
export function encodeStore(store: ObservationStore): Uint8Array {
  assertArgument('store', store, STORE);
  const outline = strToU8(JSON.stringify(toStoreOutline(store)));
  const compressed = deflateSync(outline);
  const header = new Uint8Array(HEADER_BYTES);
  header.set(strToU8(MAGIC));
  const view = new DataView(header.buffer);
  [FORMAT, compressed.length, outline.length].forEach((word, index) => view.setUint32(4 + 4 * index, word, true));
  const writer = new RangeWriter();
  codeStoreValues(writer, store);
  const body = concatBytes(header, compressed, writer.finish());
  return concatBytes(body, computeChecksum(body));
}

function readOutline(compressed: Uint8Array, length: number): StoreOutline {
  let value: unknown;
  try {
    value = JSON.parse(
      strFromU8(inflateSync(compressed, { out: new Uint8Array(Math.min(length, 8 * LIMITS.jsonBytes)) })),
    );
  } catch {
    throw createCorruptSaveError('its turn list is not valid compressed JSON');
  }
  return validateStoreOutline(value);
}

export const hasCompactSignature = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 4), true) === MAGIC;

export function decodeStore(bytes: Uint8Array): ObservationStore {
  assertArgument('bytes', bytes, createTypeRule('Uint8Array'));
  if (!hasCompactSignature(bytes))
    throw createCorruptSaveError(`it does not start with "${MAGIC}", as the compact form does`);
  if (bytes.length < HEADER_BYTES + CHECKSUM_BYTES) throw createCorruptSaveError('it is truncated');
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (computeChecksum(body).toHex() !== bytes.subarray(-CHECKSUM_BYTES).toHex()) {
    throw createCorruptSaveError('it does not match its checksum, so it was modified or truncated');
  }
  const view = new DataView(body.buffer, body.byteOffset);
  const [format, compressedLength, outlineLength] = [4, 8, 12].map((offset) => view.getUint32(offset, true));
  assertSupportedFormat(format, FORMAT);
  if (format < FORMAT) {
    throw new UserError(
      'unsupported-save',
      `This saved history has compact format ${format}, which no release wrote; expected format ${FORMAT}. Load its JSON form, or record it again.`,
    );
  }
  const valuesOffset = HEADER_BYTES + compressedLength;
  const outline = readOutline(body.subarray(HEADER_BYTES, valuesOffset), outlineLength);
  const store = new ObservationStore(
    toStoreShape(outline),
    outline.turns.map(({ turn, tile_count, channels, events }) =>
      createEmptyObservation(turn, new Uint32Array(tile_count), channels, events),
    ),
  );
  codeStoreValues(new RangeReader(body.subarray(valuesOffset)), store);
  return store;
}
