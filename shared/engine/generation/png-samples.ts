import { unzlibSync, zlibSync } from 'fflate';
import { decode, type DecodedPng } from 'fast-png';

/** The byte offset of the IHDR fields, which follow the PNG signature and the chunk's length and type. */
const HEADER_OFFSET = 16;
const SIGNATURE_BYTES = 8;
/** The combined size of a chunk's length, type and CRC fields. */
const CHUNK_OVERHEAD_BYTES = 12;

/** The minimum file size in bytes that includes all IHDR fields. */
export const MIN_PNG_BYTES = HEADER_OFFSET + 13;

export interface PngHeader {
  width: number;
  height: number;
  depth: number;
  isInterlaced: boolean;
}

/** A PNG's samples as stored: levels of `depth` bits, or palette indices. */
export interface PngSamples extends Pick<DecodedPng, 'depth' | 'channels' | 'palette' | 'transparency'> {
  getSample(x: number, y: number, channel: number): number;
}

/** The first pixel of each Adam7 pass, and the distance between its pixels. */
const ADAM7_PASSES = [
  { left: 0, top: 0, stepX: 8, stepY: 8 },
  { left: 4, top: 0, stepX: 8, stepY: 8 },
  { left: 0, top: 4, stepX: 4, stepY: 8 },
  { left: 2, top: 0, stepX: 4, stepY: 4 },
  { left: 0, top: 2, stepX: 2, stepY: 4 },
  { left: 1, top: 0, stepX: 2, stepY: 2 },
  { left: 0, top: 1, stepX: 1, stepY: 2 },
];

const createView = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function readPngHeader(bytes: Uint8Array): PngHeader {
  const header = createView(bytes.subarray(HEADER_OFFSET));
  return {
    width: header.getUint32(0),
    height: header.getUint32(4),
    depth: header.getUint8(8),
    isInterlaced: header.getUint8(12) === 1,
  };
}

/**
 * Returns a sample accessor for a decoded PNG. fast-png leaves rows of 1, 2 or 4 bits per sample packed, each padded to
 * a byte.
 */
function createSampleReader({ data, width, depth, channels }: DecodedPng): PngSamples['getSample'] {
  if (depth >= 8) return (x, y, channel) => data[(y * width + x) * channels + channel];
  const rowBytes = Math.ceil((width * depth) / 8);
  const mask = (1 << depth) - 1;
  return (x, y) => (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & mask;
}

function concatBytes(parts: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** Returns the offset of the first IDAT chunk, and the data of all IDAT chunks. */
function readImageData(bytes: Uint8Array): { firstOffset: number; compressed: Uint8Array } {
  const chunks: { offset: number; data: Uint8Array }[] = [];
  for (let offset = SIGNATURE_BYTES; ;) {
    const length = createView(bytes).getUint32(offset);
    const type = String.fromCharCode(...bytes.subarray(offset + 4, offset + 8));
    if (type === 'IEND') break;
    if (type === 'IDAT') chunks.push({ offset, data: bytes.subarray(offset + 8, offset + 8 + length) });
    offset += length + CHUNK_OVERHEAD_BYTES;
  }
  if (chunks.length === 0) throw new Error('no IDAT chunk');
  return { firstOffset: chunks[0].offset, compressed: concatBytes(chunks.map(({ data }) => data)) };
}

/** Returns a PNG chunk of `type` that contains `data`, with a CRC of 0. */
function createChunk(type: string, data: Uint8Array): Uint8Array {
  const chunk = new Uint8Array(data.length + CHUNK_OVERHEAD_BYTES);
  createView(chunk).setUint32(0, data.length);
  chunk.set(
    Array.from(type, (letter) => letter.charCodeAt(0)),
    4,
  );
  chunk.set(data, 8);
  return chunk;
}

/**
 * Decodes `scanlines` as a non-interlaced image of `width` × `height` pixels. `prefix` is the PNG's bytes before its
 * first IDAT chunk.
 */
function decodePass(prefix: Uint8Array, width: number, height: number, scanlines: Uint8Array): DecodedPng {
  const imageData = createChunk('IDAT', zlibSync(scanlines, { level: 0 }));
  const png = concatBytes([prefix, imageData, createChunk('IEND', new Uint8Array())]);
  const header = createView(png.subarray(HEADER_OFFSET));
  header.setUint32(0, width);
  header.setUint32(4, height);
  header.setUint8(12, 0);
  return decode(png);
}

/**
 * Decodes each Adam7 pass as a separate image, because fast-png cannot deinterlace images of under 8 bits per pixel.
 */
function decodePackedPasses(bytes: Uint8Array, { width, height, depth }: PngHeader): PngSamples {
  const { firstOffset, compressed } = readImageData(bytes);
  const layouts = ADAM7_PASSES.map((pass) => {
    const columnCount = Math.ceil((width - pass.left) / pass.stepX);
    const rowCount = Math.ceil((height - pass.top) / pass.stepY);
    return { ...pass, columnCount, rowCount, byteCount: rowCount * (1 + Math.ceil((columnCount * depth) / 8)) };
  }).filter(({ columnCount, rowCount }) => columnCount > 0 && rowCount > 0);
  const totalBytes = layouts.reduce((sum, { byteCount }) => sum + byteCount, 0);
  const scanlines = unzlibSync(compressed, { out: new Uint8Array(totalBytes) });

  let offset = 0;
  const passes = layouts.map((layout) => {
    const passScanlines = scanlines.subarray(offset, (offset += layout.byteCount));
    const png = decodePass(bytes.subarray(0, firstOffset), layout.columnCount, layout.rowCount, passScanlines);
    return { ...layout, png, getSample: createSampleReader(png) };
  });
  return {
    ...passes[0].png,
    getSample(x, y) {
      const pass = passes.findLast(({ left, top, stepX, stepY }) => x % stepX === left && y % stepY === top)!;
      return pass.getSample((x - pass.left) / pass.stepX, (y - pass.top) / pass.stepY, 0);
    },
  };
}

/**
 * Decodes the PNG `bytes`, of any colour type, bit depth and interlace method. Throws an `Error` if they cannot be
 * decoded.
 */
export function decodePngSamples(bytes: Uint8Array): PngSamples {
  const header = readPngHeader(bytes);
  if (header.isInterlaced && header.depth < 8) return decodePackedPasses(bytes, header);
  const png = decode(bytes, { checkCrc: true });
  return { ...png, getSample: createSampleReader(png) };
}
