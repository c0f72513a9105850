// Encodes PNGs with Node's zlib. fast-png deflates in JavaScript, which for a rendered map takes longer than generating
// and drawing the world.
import { crc32, deflateSync } from 'node:zlib';
import type { RgbImage } from '@shared/authoring/exports/map-image';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** 8 bits per channel, RGB, deflated, not interlaced. */
const PIXEL_FORMAT = Buffer.from([8, 2, 0, 0, 0]);

function encodeUint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const encodeChunk = (type: string, data: Buffer): Buffer[] => [
  encodeUint32(data.length),
  Buffer.from(type),
  data,
  encodeUint32(crc32(data, crc32(type))),
];

export function encodeRgbPng({ width, height, rgb }: RgbImage): Uint8Array {
  const rowBytes = width * 3;
  // Each row starts with filter type 0 (none).
  const rows = new Uint8Array((rowBytes + 1) * height);
  for (let y = 0; y < height; y++) rows.set(rgb.subarray(y * rowBytes, (y + 1) * rowBytes), y * (rowBytes + 1) + 1);
  return Buffer.concat([
    SIGNATURE,
    ...encodeChunk('IHDR', Buffer.concat([encodeUint32(width), encodeUint32(height), PIXEL_FORMAT])),
    ...encodeChunk('IDAT', deflateSync(rows, { level: 1 })),
    ...encodeChunk('IEND', Buffer.from('')),
  ]);
}
