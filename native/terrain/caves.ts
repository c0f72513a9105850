import {
  Bytes, Floats, Tiles, isAbove, add, isBelow, selectLanes, maxLanes, mul, offset, clampNonNegative, linearStep, saturate, scale, smoothstep,
  splat, sub, applyMask,
} from '../core';
import { computeCapsuleDepth } from './capsules';
import { getMaxNoiseFrequency, sampleFractalNoise, sampleGradientNoise, getMapX, getMapY, computeEdgeProximity } from './map-space';
import { crust, magma, reliefM, tectonic_activity, uplift } from './slots';

const ALWAYS_OPEN: f32 = 2;
const NEVER_FLOODED: f32 = 3.9;

/**
 * Generates chambers (the first `chamberCount` capsules) and tunnels. Writes the openness of the rock to `uplift` and
 * the floor height to `crust`.
 */
export function generateCaveTerrain(tiles: Tiles, rowStart: i32, rowEnd: i32, stream: u32, roughness: f32, capsules: Floats, capsuleCount: i32, chamberCount: i32): void {
  const maxFrequency = getMaxNoiseFrequency(tiles);
  // Tiles within this distance of a capsule's segment are open at any `roughness`, so that tunnels stay connected.
  const minPassageRadius: f32 = 0.8 * max<f32>(1 / <f32>tiles.height, 2 / <f32>tiles.width);
  for (let row = rowStart; row < rowEnd; row++) {
    const y = splat(getMapY(tiles, row));
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const x = getMapX(tiles, column, row);
      const warpedX = add(x, scale(sampleFractalNoise(stream + 1, x, y, 4, 16, 0.62), 0.036));
      const warpedY = add(y, scale(sampleFractalNoise(stream + 2, x, y, 4, 16, 0.62), 0.036));
      const depth = computeCapsuleDepth(tiles, warpedX, warpedY, capsules, capsuleCount, minPassageRadius);
      const walls = sampleFractalNoise(stream + 3, x, y, 16, maxFrequency, 0.55);
      const openness = sub(add(depth, scale(walls, 0.7 * roughness)), scale(computeEdgeProximity(tiles, x, y, 0.05), 1.2));
      tiles.getFloats(uplift).write(quad, selectLanes(isAbove(depth, 0.999), splat(ALWAYS_OPEN), openness));
      const floor = add(sampleFractalNoise(stream + 4, x, y, 4, 32, 0.55), scale(clampNonNegative(computeCapsuleDepth(tiles, warpedX, warpedY, capsules, chamberCount, 0)), -0.7));
      tiles.getFloats(crust).write(quad, floor);
      const heat = sampleGradientNoise(stream + 5, x, y, 2);
      tiles.getFloats(magma).write(quad, mul(smoothstep(heat, -0.2, 0.5), linearStep(depth, -1, 0.6)));
      tiles.getFloats(tectonic_activity).write(quad, scale(smoothstep(f32x4.abs(heat), 0.15, 0), 0.6));
    }
  }
}

export function markOpenCaveTiles(tiles: Tiles, rowStart: i32, rowEnd: i32, minOpenness: f32, open: Bytes): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      open.write(quad, applyMask(isAbove(tiles.getFloats(uplift).read(quad), minOpenness), i32x4.splat(1)));
    }
  }
}

/**
 * Writes each tile's cave floor level to `floors`: `crust` in open regions of at least `systemTiles` tiles (the size of
 * the main cave system), and `NEVER_FLOODED` for rock and for smaller regions, which makes them rock. `pocketTiles`
 * contains the size of each tile's open region.
 */
export function fillDisconnectedCaves(tiles: Tiles, rowStart: i32, rowEnd: i32, pocketTiles: Floats, systemTiles: f32, floors: Floats): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const sealed = isBelow(pocketTiles.read(quad), max<f32>(1, systemTiles));
      floors.write(quad, selectLanes(sealed, splat(NEVER_FLOODED), tiles.getFloats(crust).read(quad)));
    }
  }
}

export function computeCaveRelief(tiles: Tiles, rowStart: i32, rowEnd: i32, floors: Floats, waterTable: f32, maxElevationM: f32): void {
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const floor = floors.read(quad);
      const aboveWaterTable = offset(floor, -min<f32>(waterTable, NEVER_FLOODED - 0.2));
      const dryM = maxLanes(splat(1), scale(saturate(scale(offset(floor, -max<f32>(waterTable, -1)), 0.7)), 0.1 * maxElevationM));
      const groundM = selectLanes(isAbove(aboveWaterTable, 0), dryM, offset(scale(saturate(scale(aboveWaterTable, -1.5)), -240), -4));
      const rockM = scale(offset(scale(linearStep(tiles.getFloats(uplift).read(quad), 0.3, -2.5), 0.3), 0.56), maxElevationM);
      tiles.getFloats(reliefM).write(quad, f32x4.nearest(selectLanes(isAbove(floor, NEVER_FLOODED - 0.1), rockM, groundM)));
    }
  }
}
