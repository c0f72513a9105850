import type { Biome } from '../../content/schemas/biome-schema';
import type { Environment } from '../../content/worlds/environment';
import { parseRgb } from '../../gameplay/lenses/ramp-colors';
import { STEPS } from '../../base/hex/hex-layout';
import { getNeighbour } from '../../base/hex/hex-grid';
import type { WorldFrame } from '../../content/worlds/world-frame';

const NO_FLOW = 255;
const SHALLOW_M = 300;
/** The opacity of a cover, such as snow or ice, over its tile's biome colour. */
const COVER_OPACITY = 0.62;
/** Light comes from the north-west; otherwise hills are perceived as depressions. */
const LIGHT_DIRECTION = { x: -Math.SQRT1_2, z: -Math.SQRT1_2 };

const isFrozen = ({ tags }: Biome): boolean => tags.includes('is_frozen');

export function toRgbaBytes(color: string): [number, number, number, number] {
  const { r, g, b } = parseRgb(color);
  return [Math.round(r * 255), Math.round(g * 255), Math.round(b * 255), 255];
}

/** Returns one RGBA value per tile: its biome's colour, blended with its cover's. */
export function computeGroundColors({ biome, cover }: WorldFrame, environment: Environment): Uint8ClampedArray {
  const biomeColors = environment.biomes.map(({ color }) => toRgbaBytes(color));
  const coverColors = environment.runtimeBiomes.map(({ color }) => toRgbaBytes(color));
  const colors = new Uint8ClampedArray(biome.length * 4);
  for (let tile = 0; tile < biome.length; tile++) {
    const ground = biomeColors[biome[tile]];
    const overlay = cover[tile] ? coverColors[cover[tile] - 1] : ground;
    for (let channel = 0; channel < 4; channel++)
      colors[tile * 4 + channel] = ground[channel] + (overlay[channel] - ground[channel]) * COVER_OPACITY;
  }
  return colors;
}

/**
 * Returns a brightness factor near 1 for each tile: from the slope toward the light on land, and from the depth on
 * water.
 */
export function computeHillshade(frame: WorldFrame, environment: Environment): Float32Array {
  const { heightM, waterDepthM } = frame.landform;
  const facing = new Float32Array(heightM.length);
  const lightWeights = STEPS.map(({ x, z }) => x * LIGHT_DIRECTION.x + z * LIGHT_DIRECTION.z);
  const getSurfaceM = (tile: number): number => heightM[tile] + waterDepthM[tile];
  let [sumOfSquares, landTileCount] = [0, 0];
  for (let tile = 0; tile < facing.length; tile++) {
    const isLand = waterDepthM[tile] === 0;
    for (let direction = 0; direction < 6; direction++) {
      const other = getNeighbour(frame, tile, direction);
      if (other >= 0)
        facing[tile] += (heightM[tile] - (isLand ? getSurfaceM(other) : heightM[other])) * lightWeights[direction];
    }
    if (isLand) [sumOfSquares, landTileCount] = [sumOfSquares + facing[tile] ** 2, landTileCount + 1];
  }
  // Slopes are normalized by the map's RMS slope, so that relief is visible at any tile size.
  const rmsRiseM = Math.max(60, Math.sqrt(sumOfSquares / Math.max(1, landTileCount)));
  return facing.map((riseM, tile) => {
    const slope = Math.tanh(riseM / (1.4 * rmsRiseM));
    if (waterDepthM[tile] === 0) return 1 + slope * (slope > 0 ? 0.17 : 0.38);
    return frame.cover[tile] || isFrozen(environment.biomes[frame.biome[tile]])
      ? 1.08
      : 0.84 + 0.24 * Math.exp(-waterDepthM[tile] / 2500) + 0.08 * Math.tanh(riseM / 2500);
  });
}

/** Returns six values per tile: the size of the river that crosses each of its edges. */
export function computeEdgeRiverSizes(frame: WorldFrame): Uint8Array {
  const { flowDirection, riverSize } = frame.landform;
  const spokes = new Uint8Array(riverSize.length * 6);
  riverSize.forEach((size, tile) => {
    const direction = flowDirection[tile];
    if (size === 0 || direction === NO_FLOW) return;
    spokes[tile * 6 + direction] = size;
    const downstream = getNeighbour(frame, tile, direction);
    if (downstream >= 0) spokes[downstream * 6 + ((direction + 3) % 6)] = size;
  });
  return spokes;
}

/** Returns the most common biome colour of shallow, unfrozen water, so that rivers match the environment's palette. */
export function getRiverColor({ biome, landform }: WorldFrame, { biomes }: Environment): number[] {
  const tileCounts = biomes.map(() => 0);
  landform.waterDepthM.forEach((depthM, tile) => {
    if (depthM > 0 && depthM <= SHALLOW_M && !isFrozen(biomes[biome[tile]])) tileCounts[biome[tile]]++;
  });
  const maxCount = Math.max(...tileCounts);
  return toRgbaBytes(maxCount > 0 ? biomes[tileCounts.indexOf(maxCount)].color : '#4f93c4');
}
