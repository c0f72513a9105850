import { Floats, Slot, Tiles, add, maxLanes, mix, mul, mulAdd, offset, splat, square, sub, getThreadScratch, applyMask } from '../core';
import { MONTHS, getCellAspect, sinDeg, clampScalar } from '../climate/cells';

// The atmospheric state ("sky") of the current turn, on the climate cells. It has two layers with one vector per cell:
// air is (land °C, sea °C, mm per month, humidity), and motion is (hPa, east m/s, north m/s, lift).

declare const airC: Slot, seaC: Slot, monthRainMm: Slot, airHumidity: Slot, anomalyHpa: Slot, beltHpa: Slot;
declare const windEastMs: Slot, windNorthMs: Slot, cellKm: Slot;

/** The wind speed, in m/s, of a pressure system with a gradient of 1 hPa/km. */
const MS_PER_HPA_PER_KM: f32 = 600;
/**
 * The radial component of the surface wind as a fraction of its tangential component: inward around a low and outward
 * around a high.
 */
const CROSS_ISOBAR_FRACTION: f32 = 0.35;
const HUMIDITY_PER_LIFT: f32 = 0.4;
/** Must match `SYSTEM_FLOATS` in `shared/engine/systems/climate/pressure-systems.ts`. */
const SYSTEM_FLOATS = 7;
const WARMING_C_PER_MS: f32 = 0.45;

@inline export function getAirLayer(sky: Floats): Floats { return sky; }
@inline export function getMotionLayer(cells: Tiles, sky: Floats): Floats { return sky.subarray(4 * cells.count); }
@inline function getMonthlySky(cells: Tiles, skies: Floats, month: i32): Floats { return skies.subarray(month * 8 * cells.count); }

/** Packs the climate normals into `skies`, one atmospheric state per month. */
export function packMonthlyAtmosphereStates(cells: Tiles, skies: Floats): void {
  for (let cell = 0; cell < cells.count; cell++) {
    const belt = cells.getFloats(beltHpa).subarray((cell / cells.width) * MONTHS);
    for (let month = 0, floatIndex = cell * MONTHS; month < MONTHS; month++, floatIndex++) {
      const sky = getMonthlySky(cells, skies, month), hpa = belt[month] + cells.getFloats(anomalyHpa)[floatIndex];
      const air = f32x4(cells.getFloats(airC)[floatIndex], cells.getFloats(seaC)[floatIndex], cells.getFloats(monthRainMm)[floatIndex], cells.getFloats(airHumidity)[floatIndex]);
      getAirLayer(sky).writeFour(4 * cell, air);
      getMotionLayer(cells, sky).writeFour(4 * cell, f32x4(hpa, cells.getFloats(windEastMs)[floatIndex], cells.getFloats(windNorthMs)[floatIndex], 0));
    }
  }
}

function interpolateArrays(from: Floats, to: Floats, fraction: v128, output: Floats, first: i32, end: i32): void {
  for (let floatIndex = first; floatIndex < end; floatIndex += 4) output.writeFour(floatIndex, mix(from.readFour(floatIndex), to.readFour(floatIndex), fraction));
}

/** Writes to `sky` the monthly `skies` interpolated at `yearPhase`, a fraction of the year at which 0 is January. */
function interpolateNormalSky(cells: Tiles, rowStart: i32, rowEnd: i32, skies: Floats, sky: Floats, yearPhase: f32): void {
  const months = yearPhase * <f32>MONTHS + 1e-4, month = <i32>months % MONTHS, fraction = splat(months - floor(months));
  // If `yearPhase` falls on the start of a month, as it does with monthly turns, the next month has negligible weight
  // and is not read.
  const from = getMonthlySky(cells, skies, month), to = months - floor(months) < 1e-3 ? from : getMonthlySky(cells, skies, (month + 1) % MONTHS);
  const first = 4 * rowStart * cells.width, end = 4 * rowEnd * cells.width;
  interpolateArrays(getAirLayer(from), getAirLayer(to), fraction, getAirLayer(sky), first, end);
  interpolateArrays(getMotionLayer(cells, from), getMotionLayer(cells, to), fraction, getMotionLayer(cells, sky), first, end);
}

/**
 * Adds a low, or a high if its depth is negative, to `sky`. The circulation advects warm air poleward on one side and
 * cold air equatorward on the other. Lift and precipitation increase at the centre and along a front that curves out of
 * the warm sector.
 */
function addPressureSystem(cells: Tiles, rowStart: i32, rowEnd: i32, sky: Floats, aspects: Floats, system: Floats): void {
  const longitudeFraction = system[0], centreDeg = system[1], radiusKm = system[2];
  const depthHpa = system[3], coreLift = system[4], frontLift = system[5], extraRainMm = system[6];
  const air = getAirLayer(sky), motion = getMotionLayer(cells, sky), width = cells.width;
  const perRow = cells.getNumber(cellKm) / radiusKm, centreColumn = longitudeFraction * <f32>width - 0.5;
  const centreRow = ((<f32>90 - centreDeg) / 180) * <f32>cells.height - 0.5, sine = sinDeg(centreDeg);
  const rotation = clampScalar(sine * 5, -1, 1), maxWindMs = (MS_PER_HPA_PER_KM * 4 * depthHpa) / radiusKm;
  const warming = WARMING_C_PER_MS * sine, airChange = f32x4(warming, 0.3 * warming, extraRainMm, HUMIDITY_PER_LIFT);
  const lastRow = min(<i32>(centreRow + 1 / perRow), rowEnd - 1);
  for (let row = max(<i32>ceil(centreRow - 1 / perRow), rowStart); row <= lastRow; row++) {
    const north = (centreRow - <f32>row) * perRow, perColumn = perRow * aspects[row], radialFalloff: f32 = 1 - north * north;
    const halfWidth = min(Mathf.sqrt(max<f32>(radialFalloff, 0)) / perColumn, <f32>(width / 2 - 1)), curl = frontLift * 2 * rotation * north;
    // Along a row, (hPa, east m/s, north m/s, lift) is a cubic in the eastward distance, attenuated toward the system's
    // edge.
    const constantTerm = f32x4(-depthHpa * radialFalloff, -maxWindMs * rotation * north, -maxWindMs * CROSS_ISOBAR_FRACTION * north, coreLift * radialFalloff - curl * (1 - radialFalloff));
    const linear = f32x4(0, -maxWindMs * CROSS_ISOBAR_FRACTION, maxWindMs * rotation, frontLift * (2 * radialFalloff - 1));
    const quadratic = f32x4(depthHpa, 0, 0, -coreLift - curl), cubic = f32x4(0, 0, 0, -2 * frontLift);
    const first = <i32>ceil(centreColumn - halfWidth), last = <i32>floor(centreColumn + halfWidth);
    let east = splat((<f32>first - centreColumn) * perColumn);
    const rowStartIndex = 4 * row * width, rowEndIndex = rowStartIndex + 4 * width;
    let floatIndex = rowStartIndex + 4 * select(first + width, first, first < 0);
    for (let remainingColumns = last - first; remainingColumns >= 0; remainingColumns--, east = offset(east, perColumn), floatIndex += 4) {
      floatIndex = select(rowStartIndex, floatIndex, floatIndex == rowEndIndex);
      const change = mul(mulAdd(mulAdd(mulAdd(cubic, east, quadratic), east, linear), east, constantTerm), sub(splat(radialFalloff), square(east)));
      motion.writeFour(floatIndex, add(motion.readFour(floatIndex), change));
      // Northward wind changes both temperatures, and lift changes precipitation and humidity. Lift also scales
      // precipitation.
      const drivers = v128.shuffle<f32>(change, change, 2, 2, 3, 3);
      const scaling = offset(applyMask(i32x4(0, 0, -1, 0), maxLanes(drivers, splat(-0.95))), 1);
      air.writeFour(floatIndex, mulAdd(air.readFour(floatIndex), scaling, maxLanes(mul(drivers, airChange), f32x4(-50, -50, 0, -1))));
    }
  }
}

export function computeSky(
  cells: Tiles, rowStart: i32, rowEnd: i32, skies: Floats, sky: Floats, yearPhase: f32, systems: Floats, systemCount: i32,
): void {
  const aspects = getThreadScratch();
  for (let row = rowStart; row < rowEnd; row++) aspects[row] = getCellAspect(cells, row);
  interpolateNormalSky(cells, rowStart, rowEnd, skies, sky, yearPhase);
  for (let index = 0; index < systemCount; index++) addPressureSystem(cells, rowStart, rowEnd, sky, aspects, systems.subarray(index * SYSTEM_FLOATS));
}
