import { Floats, Tiles, add, mul, offset, clampNonNegative, linearStep, scale, smoothstep, splat, sub } from '../core';
import { computeCapsuleDepth } from './capsules';
import { computeBump, getMaxNoiseFrequency, sampleFractalNoise, sampleGradientNoise, getMapX, getMapY, computeEdgeProximity, sampleRidgedNoise } from './map-space';
import { crust, magma, tectonic_activity, uplift } from './slots';

/** Generates floating `islands`: plateaus of varying height, with spires and small detached fragments. */
export function generateEtherTerrain(tiles: Tiles, rowStart: i32, rowEnd: i32, stream: u32, roughness: f32, islands: Floats, islandCount: i32): void {
  const maxFrequency = getMaxNoiseFrequency(tiles);
  for (let row = rowStart; row < rowEnd; row++) {
    const y = splat(getMapY(tiles, row));
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const x = getMapX(tiles, column, row);
      const warpedX = add(x, scale(sampleFractalNoise(stream + 1, x, y, 4, 16, 0.5), 0.05));
      const warpedY = add(y, scale(sampleFractalNoise(stream + 2, x, y, 4, 16, 0.5), 0.05));
      const depth = computeCapsuleDepth(tiles, warpedX, warpedY, islands, islandCount, 0);
      const edges = sampleFractalNoise(stream + 3, x, y, 16, maxFrequency, 0.55);
      const shards = mul(smoothstep(sampleGradientNoise(stream + 4, x, y, 32), 0.45, 0.7), computeBump(offset(depth, 0.7), 0.6));
      const solid = add(add(depth, scale(edges, 0.7 * roughness)), scale(shards, 2 * roughness));
      tiles.getFloats(crust).write(quad, scale(sub(solid, scale(computeEdgeProximity(tiles, x, y, 0.05), 2)), 0.6));

      const plateauHeight = linearStep(sampleGradientNoise(stream + 5, x, y, 4), -0.6, 0.7);
      const spires = mul(sampleRidgedNoise(stream + 6, x, y, 16, maxFrequency), clampNonNegative(depth));
      tiles.getFloats(uplift).write(quad, mul(offset(plateauHeight, 0.15), offset(spires, 0.3)));
      const current = sampleGradientNoise(stream + 7, warpedX, warpedY, 4);
      tiles.getFloats(magma).write(quad, mul(linearStep(depth, 0.2, 1), linearStep(current, -0.3, 0.5)));
      tiles.getFloats(tectonic_activity).write(quad, computeBump(current, 0.16));
    }
  }
}
