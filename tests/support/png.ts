import { crc32, deflateSync } from 'node:zlib';

export const COLOR_TYPES = { grey: 0, rgb: 2, indexed: 3, greyAlpha: 4, rgba: 6 };

/** The Adam7 pass of each pixel in an 8×8 block. */
const ADAM7_BLOCK = ['16462646', '77777777', '56565656', '77777777', '36463646', '77777777', '56565656', '77777777'];

const toUint32Bytes = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function encodeChunk(type: string, data: Iterable<number>) {
  const body = Buffer.from([...Buffer.from(type), ...data]);
  return [...toUint32Bytes(body.length - 4), ...body, ...toUint32Bytes(crc32(body))];
}

function packSamples(samples: number[], depth: number) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g)!.map((byte) => parseInt(byte.padEnd(8, '0'), 2));
}

function predictPaeth(left: number, up: number, upLeft: number) {
  const distanceTo = (value: number) => Math.abs(left + up - upLeft - value);
  return [left, up, upLeft].sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

/** Returns the PNG scanlines of `rows`, cycling through the five filter types. */
function filterRows(rows: number[][], bytesPerPixel: number) {
  return rows.flatMap((row, y) => {
    const filterType = (y + 4) % 5;
    const filtered = row.map((byte, x) => {
      const [left, up, upLeft] = [row[x - bytesPerPixel], rows[y - 1]?.[x], rows[y - 1]?.[x - bytesPerPixel]].map(
        (value) => value ?? 0,
      );
      return (byte - [0, left, up, (left + up) >> 1, predictPaeth(left, up, upLeft)][filterType]) & 255;
    });
    return [filterType, ...filtered];
  });
}

/** Encodes `pixels` (rows of pixels, each an array of samples) in any PNG format, including those that fast-png cannot write. */
export function encodePng({ pixels, colorType, depth, interlaced = false, palette, transparency }) {
  const passes = interlaced
    ? [...'1234567'].map((pass) =>
        pixels
          .map((row, y) => row.filter((_, x) => ADAM7_BLOCK[y % 8][x % 8] === pass))
          .filter((row) => row.length > 0),
      )
    : [pixels];
  const bytesPerPixel = Math.ceil((pixels[0][0].length * depth) / 8);
  const scanlines = passes.flatMap((rows) =>
    filterRows(
      rows.map((row) => packSamples(row.flat(), depth)),
      bytesPerPixel,
    ),
  );
  const compressed = deflateSync(Buffer.from(scanlines));
  const header = [...toUint32Bytes(pixels[0].length), ...toUint32Bytes(pixels.length), depth, colorType, 0, 0];
  return Uint8Array.from([
    ...Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...encodeChunk('IHDR', [...header, Number(interlaced)]),
    ...(palette ? encodeChunk('PLTE', palette.flat()) : []),
    ...(transparency
      ? encodeChunk('tRNS', colorType === COLOR_TYPES.indexed ? transparency : packSamples(transparency, 16))
      : []),
    ...encodeChunk('IDAT', compressed.subarray(0, 5)),
    ...encodeChunk('IDAT', compressed.subarray(5)),
    ...encodeChunk('IEND', []),
  ]);
}
