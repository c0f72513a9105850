import {
  IS_DRY, IS_FROZEN, IS_VOLCANIC, IS_WETLAND, Slot, Tiles, isAbove, add, isBelow, selectLanes, div, maxLanes, log2, mul,
  offset, clampNonNegative, linearStep, getRandomLanes, saturate, scale, splat, square, hasAnyTag, roundToInts, applyMask,
} from '../core';
import { lakeDepthM, lakeTiles } from './lakes';
import { ceilingM, discharge, tags } from './slots';

declare const heightM: Slot;
declare const isSea: Slot;
declare const bodyTiles: Slot;
declare const slope: Slot;
declare const mean_moisture: Slot;
declare const isWater: Slot;
declare const elevation: Slot;
declare const depth: Slot;
declare const salinity: Slot;
declare const water_body_size: Slot;
declare const flow: Slot;
declare const wetness: Slot;
declare const bedM: Slot;
declare const waterDepthM: Slot;
declare const riverSize: Slot;

declare const elevationLowM: Slot;
declare const elevationHighM: Slot;
declare const depthLowM: Slot;
declare const depthHighM: Slot;
declare const seaSalinity: Slot;
declare const pondChance: Slot;
/** The minimum discharges of a river, an estuary, and a river that fills its tile. */
declare const minRiverDischargeKm3: Slot;
declare const minEstuaryDischargeKm3: Slot;
declare const minWideRiverDischargeKm3: Slot;

/** The range of the `flow` field, in km³ per year. The Amazon discharges 6,600. */
const MIN_FLOW_KM3: f32 = 0.1;
const MAX_FLOW_KM3: f32 = 10_000;
const RIVER_DEPTH_M: f32 = 12;
const POND_DEPTH_M: f32 = 4;
const SALT_LAKE_SALINITY: f32 = 0.45;
const MIN_ESTUARY_SALINITY: f32 = 0.25;

/**
 * Computes the fields that derive from surface water, such as `isWater`, `depth`, `salinity`, `flow` and `wetness`.
 * When called before the drainage stage, its inputs have zero discharge and no lakes.
 */
export function computeSurfaceWater(tiles: Tiles, rowStart: i32, rowEnd: i32, stream: u32): void {
  const minRiverKm3 = tiles.getNumber(minRiverDischargeKm3);
  const minFlowLog = Mathf.log2(MIN_FLOW_KM3), maxFlowLog = Mathf.log2(MAX_FLOW_KM3), riverLog = Mathf.log2(minRiverKm3);
  const minElevationM = tiles.getNumber(elevationLowM), maxElevationM = tiles.getNumber(elevationHighM);
  const minDepthM = tiles.getNumber(depthLowM), maxDepthM = tiles.getNumber(depthHighM), inverseEstuaryKm3: f32 = 1 / tiles.getNumber(minEstuaryDischargeKm3);
  const inverseMaxBodyLog: f32 = 1 / (1 + Mathf.log2(<f32>tiles.count));
  for (let row = rowStart; row < rowEnd; row++) {
    for (let column = 0; column < tiles.width; column += 4) {
      const quad = tiles.getQuad(column, row);
      const groundM = tiles.getFloats(heightM).read(quad), lakeM = tiles.getFloats(lakeDepthM).read(quad);
      const km3 = tiles.getFloats(discharge).read(quad), bits = tiles.getUint16s(tags).read(quad);
      const km3Log = log2(maxLanes(splat(1e-6), km3));
      const isLand = isAbove(groundM, 0), inLake = isAbove(lakeM, 0);
      const inRiver = v128.and(isLand, f32x4.ge(km3, splat(minRiverKm3)));

      const flatness = linearStep(tiles.getFloats(slope).read(quad), 0.2, 0.02);
      const climateWetness = linearStep(tiles.getFloats(mean_moisture).read(quad), 0.3, 0.66);
      const inflowFactor = linearStep(km3Log, riverLog - 3, riverLog + 2);
      const saturation = mul(flatness, add(scale(climateWetness, 0.72), mul(inflowFactor, offset(scale(climateWetness, 0.1), 0.15))));
      const waterlogging = saturate(add(saturation, applyMask(hasAnyTag(bits, IS_WETLAND), splat(0.1))));

      const pondProbability = v128.andnot(mul(mul(flatness, climateWetness), tiles.getUniform(pondChance)), v128.or(inRiver, hasAnyTag(bits, IS_DRY | IS_FROZEN | IS_VOLCANIC)));
      const inPond = v128.and(v128.and(isLand, isBelow(groundM, tiles.getNumber(ceilingM))), f32x4.lt(getRandomLanes(stream, quad.tiles), pondProbability));
      const inWideRiver = v128.andnot(v128.and(inRiver, isAbove(km3, tiles.getNumber(minWideRiverDischargeKm3))), hasAnyTag(bits, IS_VOLCANIC));
      const channelM = v128.andnot(selectLanes(inWideRiver, splat(RIVER_DEPTH_M), applyMask(inPond, splat(POND_DEPTH_M))), inLake);
      const waterM = selectLanes(isLand, add(lakeM, channelM), maxLanes(splat(1), f32x4.neg(groundM)));
      const waterMask = isAbove(waterM, 0);

      const lakeSize = tiles.getFloats(lakeTiles).read(quad);
      const inlandTiles = selectLanes(inLake, f32x4.abs(lakeSize), selectLanes(inWideRiver, splat(16), splat(1)));
      const bodySize = scale(offset(log2(selectLanes(isLand, inlandTiles, tiles.getFloats(bodyTiles).read(quad))), 1), inverseMaxBodyLog);
      const dilutionFactor = div(splat(1), offset(scale(square(scale(km3, inverseEstuaryKm3)), 0.25), 1));
      const dilutedSeaSalinity = mul(maxLanes(splat(MIN_ESTUARY_SALINITY), dilutionFactor), tiles.getUniform(seaSalinity));
      const lakeSalinity = applyMask(v128.and(inLake, isBelow(lakeSize, 0)), splat(SALT_LAKE_SALINITY));

      tiles.getBytes(isWater).write(quad, applyMask(waterMask, i32x4.splat(1)));
      tiles.getFloats(elevation).write(quad, linearStep(clampNonNegative(add(groundM, lakeM)), minElevationM, maxElevationM));
      tiles.getFloats(depth).write(quad, applyMask(waterMask, linearStep(waterM, minDepthM, maxDepthM)));
      tiles.getFloats(salinity).write(quad, selectLanes(i32x4.ne(tiles.getBytes(isSea).read(quad), i32x4.splat(0)), dilutedSeaSalinity, lakeSalinity));
      tiles.getFloats(water_body_size).write(quad, applyMask(waterMask, saturate(bodySize)));
      tiles.getFloats(flow).write(quad, linearStep(km3Log, minFlowLog, maxFlowLog));
      tiles.getFloats(wetness).write(quad, selectLanes(waterMask, splat(1), waterlogging));
      tiles.getInt16s(bedM).write(quad, roundToInts(groundM));
      tiles.getUint16s(waterDepthM).write(quad, roundToInts(waterM));
      tiles.getBytes(riverSize).write(quad, applyMask(inRiver, roundToInts(offset(scale(linearStep(km3Log, riverLog, max(maxFlowLog, riverLog + 4)), 254), 1))));
    }
  }
}
