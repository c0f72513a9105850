import type { SharedArray } from './heap';
import { defineSerialKernel } from './kernels';
import type { Tiles } from './tiles';

const computeChecksum = defineSerialKernel<[values: SharedArray, bytes: number]>('computeChecksum');

/**
 * Returns a fast, non-cryptographic checksum of `values` for change detection. `values` must be an entire heap
 * allocation, not a subarray, because the kernel also reads its zeroed padding.
 */
export const computeArrayChecksum = (tiles: Tiles, values: SharedArray): number =>
  computeChecksum(tiles, values, values.byteLength);
