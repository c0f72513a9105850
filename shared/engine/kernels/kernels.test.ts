import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTestThreadPool } from '../../../tests/support/thread-pool';
import { readKernelBytes } from '../../../tests/support/worlds';
import { getNeighbour } from '../../base/hex/hex-grid';
import { Kernels, defineRowKernel } from './kernels';
import { Tiles } from './tiles';

const kernels = await Kernels.create(readKernelBytes());

/**
 * Checks the slope kernel against a reference. It reads all six neighbours of every tile, so it detects any wrong
 * neighbour.
 */
function expectCorrectSlopes(tiles: Tiles) {
  const heights = tiles.getFloat32Array('heightM');
  heights.forEach((_, tile) => (heights[tile] = 1 + ((tile * 7919) % 101)));
  for (const name of ['slope', 'latitude', 'bodyTiles', 'isSea']) tiles.getFloat32Array(name);
  defineRowKernel<[number, number]>('computeGroundFields')(tiles, 1, 50);
  heights.forEach((tileHeight, tile) => {
    const steps = [0, 1, 2, 3, 4, 5].map(
      (direction) => tileHeight - (heights[getNeighbour(tiles.grid, tile, direction)] ?? tileHeight),
    );
    const step = Math.hypot(...steps) / Math.sqrt(6);
    expect(tiles.getFloat32Array('slope')[tile]).toBeCloseTo(step / (step + 50), 5);
  });
  tiles.free();
}

test.each(['cylinder', 'flat', 'torus'] as const)('SIMD neighbour reads on a %s match the hex grid', (topology) => {
  for (const width of [4, 5, 6, 7, 8, 13, 18]) expectCorrectSlopes(new Tiles(kernels, { width, height: 6, topology }));
});

test('heap arrays are zeroed, never overlap, stay valid after growth, and release all their memory', async () => {
  const { heap } = await Kernels.create(readKernelBytes());
  const initialBytes = heap.bytesInUse;
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(50_000)), { maxLength: 40 });
  const property = fc.property(steps, (actions) => {
    const live: { values: Uint8Array; mark: number }[] = [];
    actions.forEach(([shouldFree, number], step) => {
      if (shouldFree && live.length > 0) return heap.free(live.splice(number % live.length, 1)[0].values);
      const values = heap.allocate(Uint8Array, number);
      expect(values.some(Boolean)).toBe(false);
      live.push({ values: values.fill(step + 1), mark: step + 1 });
    });
    for (const { values, mark } of live) {
      expect(values.every((value) => value === mark)).toBe(true);
      heap.free(values);
    }
    expect(heap.bytesInUse).toBe(initialBytes);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
  expect(heap.memory.buffer.byteLength).toBeLessThan(3e6);
});

test('an allocation above the memory limit throws an error that states the limit', () => {
  expect(() => kernels.heap.allocate(Float32Array, 2 ** 29)).toThrow(/2 GB/);
});

test('a kernel that accesses an unbound array traps, and the thread pool remains usable', async () => {
  const pool = createTestThreadPool(2, 0);
  const threaded = await Kernels.create(readKernelBytes(), pool);
  await pool.ready();
  const tiles = new Tiles(threaded, { width: 9, height: 8, topology: 'torus' });
  expect(() => defineRowKernel('roundRelief')(tiles)).toThrow(/roundRelief trapped/);
  expectCorrectSlopes(tiles);
  threaded.close();
});

test('setNumbers rejects a name that no kernel declares', () => {
  const tiles = new Tiles(kernels, { width: 4, height: 4, topology: 'flat' });
  expect(() => tiles.setNumbers({ stepYears: 1, stepYaers: 1 })).toThrow('slot named "stepYaers"');
  tiles.free();
});
