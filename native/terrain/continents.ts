import {
  Floats, Tiles, add, selectLanes, clamp, div, maxLanes, hypot, minLanes, mul, mulAdd, offset, oneMinus, clampNonNegative, saturate,
  scale, smoothstep, splat, square, sub,
} from '../core';
import { computeBump, getEastOffset, getMaxNoiseFrequency, sampleFractalNoise, sampleGradientNoise, getMapX, getMapY, computeEdgeProximity, sampleRidgedNoise, getSouthOffset } from './map-space';
import { crust, magma, tectonic_activity, uplift } from './slots';

@unmanaged
class Plate {
  x: f32;
  y: f32;
  eastward: f32;
  southward: f32;
  /**
   * About 1 for continental and -1 for oceanic crust. At a convergent boundary, the more buoyant plate overrides the
   * other.
   */
  buoyancy: f32;
  /** Subtracted from every distance to the plate, so that plates differ in size. */
  distanceBias: f32;
}

/**
 * A plate contributes to a point if its distance from the point exceeds the nearest plate's distance by less than this
 * value, in map heights.
 */
const BLEND_DISTANCE: f32 = 0.26;

@inline function getPlate(plates: Floats, index: i32): Plate {
  return changetype<Plate>(changetype<usize>(plates) + index * offsetof<Plate>());
}

/**
 * Generates terrain from tectonic `plates`: ranges, arcs and trenches at convergent boundaries, and rifts and ridges at
 * divergent ones.
 */
export function generateContinentTerrain(tiles: Tiles, rowStart: i32, rowEnd: i32, stream: u32, roughness: f32, plates: Floats, plateCount: i32): void {
  const maxFrequency = getMaxNoiseFrequency(tiles);
  for (let row = rowStart; row < rowEnd; row++) {
    const y = splat(getMapY(tiles, row));
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const x = getMapX(tiles, column, row);
      const warpedX = add(x, scale(sampleFractalNoise(stream + 1, x, y, 2, 16, 0.46), 0.15));
      const warpedY = add(y, scale(sampleFractalNoise(stream + 2, x, y, 2, 16, 0.46), 0.15));

      let nearest = splat(9), secondNearest = splat(9), nearestBuoyancy = splat(0);
      for (let index = 0; index < plateCount; index++) {
        const plate = getPlate(plates, index);
        const distance = offset(hypot(getEastOffset(tiles, warpedX, plate.x), getSouthOffset(tiles, warpedY, plate.y)), -plate.distanceBias);
        nearestBuoyancy = selectLanes(f32x4.lt(distance, nearest), splat(plate.buoyancy), nearestBuoyancy);
        secondNearest = minLanes(secondNearest, maxLanes(nearest, distance));
        nearest = minLanes(nearest, distance);
      }

      // Weighted sums over all nearby plates are continuous at triple junctions, unlike a selection of the nearest two.
      let weights = splat(0), squaredWeights = splat(0), buoyancy = splat(0), outward = splat(0);
      let towardX = splat(0), towardY = splat(0), driftX = splat(0), driftY = splat(0);
      for (let index = 0; index < plateCount; index++) {
        const plate = getPlate(plates, index);
        const east = getEastOffset(tiles, warpedX, plate.x), south = getSouthOffset(tiles, warpedY, plate.y);
        const span = hypot(east, south);
        const weight = square(clampNonNegative(oneMinus(scale(sub(offset(span, -plate.distanceBias), nearest), 1 / BLEND_DISTANCE))));
        if (!v128.any_true(weight)) continue;
        const perSpan = div(weight, offset(span, 0.02));
        weights = add(weights, weight);
        squaredWeights = mulAdd(weight, weight, squaredWeights);
        buoyancy = add(buoyancy, scale(weight, plate.buoyancy));
        towardX = mulAdd(east, perSpan, towardX);
        towardY = mulAdd(south, perSpan, towardY);
        driftX = add(driftX, scale(weight, plate.eastward));
        driftY = add(driftY, scale(weight, plate.southward));
        outward = mulAdd(add(scale(east, plate.eastward), scale(south, plate.southward)), perSpan, outward);
      }
      buoyancy = div(buoyancy, weights);
      // The covariance of plate velocity with the direction to the plate's centre gives the divergence rate.
      const covariance = sub(mul(outward, weights), add(mul(towardX, driftX), mul(towardY, driftY)));
      const divergence = div(covariance, offset(sub(square(weights), squaredWeights), 0.03));
      const convergent = smoothstep(divergence, 0.1, -0.75);
      const divergent = smoothstep(divergence, 0.05, 0.9);
      const toBoundary = scale(sub(secondNearest, nearest), 0.5);
      const overriding = clamp(scale(sub(nearestBuoyancy, buoyancy), 30), -1, 1);
      const oceanic = smoothstep(buoyancy, 0.3, -0.5);
      const continental = smoothstep(buoyancy, 0.2, 0.8);

      // At a subduction zone the range is offset inland from the boundary. A continental collision forms a broad
      // plateau.
      const inland = mul(toBoundary, overriding);
      const range = mul(convergent, mul(computeBump(offset(inland, -0.014), 0.042), computeBump(toBoundary, 0.11)));
      const plateau = mul(mul(convergent, continental), computeBump(toBoundary, 0.1));
      const trench = mul(mul(convergent, oneMinus(continental)), mul(computeBump(offset(inland, 0.03), 0.02), computeBump(toBoundary, 0.1)));
      const rift = mul(divergent, computeBump(toBoundary, 0.075));
      const spreadingRidge = mul(mul(divergent, oceanic), square(clampNonNegative(oneMinus(scale(toBoundary, 14)))));

      const midX = scale(add(x, warpedX), 0.5), midY = scale(add(y, warpedY), 0.5);
      const swell = sampleFractalNoise(stream + 3, midX, midY, 2, 8, 0.75);
      const detail = sampleFractalNoise(stream + 4, x, y, 16, maxFrequency, 0.5 + 0.2 * roughness);
      const province = sampleGradientNoise(stream + 5, x, y, 4);
      const crests = sampleRidgedNoise(stream + 6, midX, midY, 16, maxFrequency);
      const hotspots = mul(smoothstep(sampleGradientNoise(stream + 7, warpedX, y, 8), 0.5, 0.9), smoothstep(province, 0, 0.4));

      // Coastline roughness varies by region.
      const coastRoughness = scale(offset(smoothstep(province, -0.4, 0.5), 0.45), 0.42 * roughness);
      let thickness = add(add(scale(buoyancy, 0.5), scale(swell, 0.62)), mul(detail, coastRoughness));
      thickness = add(thickness, mul(range, mulAdd(oceanic, offset(scale(detail, 0.95), 0.2), splat(0.36))));
      thickness = add(thickness, add(scale(plateau, 0.2), scale(mul(hotspots, mul(oceanic, crests)), 0.9)));
      thickness = sub(thickness, add(scale(mul(rift, oneMinus(oceanic)), 0.75), scale(trench, 0.55)));
      thickness = sub(add(thickness, scale(spreadingRidge, 0.25)), scale(computeEdgeProximity(tiles, x, y, 0.19), 0.62));
      tiles.getFloats(crust).write(quad, thickness);

      const erodedRanges = mul(computeBump(sampleGradientNoise(stream + 8, midX, midY, 4), 0.2), smoothstep(province, -0.1, 0.45));
      const uplands = smoothstep(sampleGradientNoise(stream + 9, warpedX, warpedY, 4), 0, 0.8);
      const folded = add(add(mul(range, oneMinus(scale(oceanic, 0.45))), scale(erodedRanges, 0.36)), add(scale(plateau, 0.3), scale(uplands, 0.16)));
      const height = mul(offset(folded, 0.06), offset(crests, 0.2));
      tiles.getFloats(uplift).write(quad, add(height, scale(plateau, 0.22)));

      const arcs = mul(range, oneMinus(scale(continental, 0.7)));
      tiles.getFloats(magma).write(quad, saturate(add(add(arcs, hotspots), scale(mul(divergent, computeBump(toBoundary, 0.03)), 0.6))));
      const strain = offset(add(scale(convergent, 0.7), scale(divergent, 0.3)), 0.3);
      tiles.getFloats(tectonic_activity).write(quad, saturate(mul(strain, computeBump(toBoundary, 0.06))));
    }
  }
}
