import { Floats, Slot, Tiles } from '../core';
import { MONTHS, gaussian, cosDeg, getLatitudeDeg, sinDeg, clampScalar } from './cells';
import { computeRowInsolation } from './orbit';

// A seasonal energy balance model by latitude. Each row has a land and a sea surface that absorb sunlight, radiate, and
// exchange heat with the air. The air diffuses heat between rows.

declare const fluxWm2: Slot, tiltDeg: Slot, planetAlbedo: Slot, planetC: Slot, radiance: Slot, yearLength: Slot;
declare const airThickness: Slot, heatReach: Slot, tropicsDeg: Slot, lapseCPerKm: Slot, radiativeDamping: Slot;
declare const polewardMixing: Slot, hadleyMixing: Slot, landCoupling: Slot, seaCoupling: Slot, slantAlbedo: Slot;
declare const snowAlbedo: Slot, wateriness: Slot, iceAlbedo: Slot, landAlbedo: Slot, warmthBiasC: Slot, landShare: Slot;
declare const groundKm: Slot, balanceScratch: Slot, rowSunWm2: Slot, rowLandC: Slot, rowSeaC: Slot, rowAirC: Slot;

/** Heat capacity of the sea surface in W·years per m² per degree, equivalent to a mixed layer about 55 m deep. */
const SEA_HEAT_CAPACITY: f32 = 7;
const LAND_HEAT_CAPACITY: f32 = 0.3;
const STEPS_PER_MONTH = 2;
const STEPS_PER_YEAR = MONTHS * STEPS_PER_MONTH;
const EQUILIBRIUM_ITERATIONS = 16;
const SIMULATED_YEARS = 7;

@unmanaged @final
class Band {
  landFraction: f32;
  landCoolingC: f32;
  area: f32;
  bareAlbedo: f32;
  meanSunWm2: f32;
  /** Heat exchange with the next row south, in W/m² per degree of difference. */
  mixing: f32;
  landC: f32;
  seaC: f32;
  airC: f32;
  /** The forward-elimination coefficient of the tridiagonal solver. */
  eliminationFactor: f32;
}

@inline function getBand(cells: Tiles, row: i32): Band {
  return changetype<Band>(cells.getFloats(balanceScratch).getAddress(STEPS_PER_YEAR * cells.height) + row * offsetof<Band>());
}

@inline function getStepInsolation(cells: Tiles, step: i32): Floats {
  return cells.getFloats(balanceScratch).subarray(step * cells.height);
}

@inline function computeFrozenFraction(temperatureC: f32): f32 { return clampScalar((2 - temperatureC) / 14, 0, 1); }

function initialiseBands(cells: Tiles): void {
  const rowRad = Mathf.PI / <f32>cells.height;
  for (let row = 0; row < cells.height; row++) {
    const band = getBand(cells, row), latitude = getLatitudeDeg(cells, row);
    let land: f32 = 0, km: f32 = 0, sun: f32 = 0;
    for (let cell = row * cells.width; cell < (row + 1) * cells.width; cell++) {
      land += cells.getFloats(landShare)[cell];
      km += cells.getFloats(groundKm)[cell];
    }
    for (let step = 0; step < STEPS_PER_YEAR; step++) sun += getStepInsolation(cells, step)[row];
    const sine = sinDeg(latitude), edgeDeg = latitude - 90 / <f32>cells.height;
    const overturning: f32 = 1 + cells.getNumber(hadleyMixing) * gaussian(edgeDeg, 0.8 * cells.getNumber(tropicsDeg));
    const mixing = cells.getNumber(polewardMixing) * cells.getNumber(heatReach) * overturning;
    band.landFraction = land / <f32>cells.width;
    band.landCoolingC = (cells.getNumber(lapseCPerKm) * km) / (land + 1);
    band.area = cosDeg(latitude);
    band.bareAlbedo = cells.getNumber(planetAlbedo) + cells.getNumber(slantAlbedo) * (sine * sine - 0.28);
    band.meanSunWm2 = sun / <f32>STEPS_PER_YEAR;
    band.mixing = row == cells.height - 1 ? 0 : (mixing * cosDeg(edgeDeg)) / (rowRad * rowRad);
    // Start warm, so that the solver converges on the ice-free state where both it and a frozen state are stable.
    band.landC = band.seaC = cells.getNumber(planetC) + 10;
  }
}

/**
 * Advances every latitude band by one implicit time step, with the heat capacities multiplied by `inertia`. `step`
 * selects the insolation of that step of the year, or the annual mean if negative. With an `inertia` of 0 and a
 * negative `step`, repeated calls converge on the annual mean equilibrium.
 */
function stepEnergyBalance(cells: Tiles, step: i32, inertia: f32): void {
  const damping = cells.getNumber(radiativeDamping) * cells.getNumber(radiance);
  const meanAbsorbed = (cells.getNumber(fluxWm2) * (1 - cells.getNumber(planetAlbedo))) / 4;
  const emittedAtFreezing = meanAbsorbed - damping * (cells.getNumber(planetC) + cells.getNumber(warmthBiasC));
  const toLand = cells.getNumber(landCoupling) * cells.getNumber(airThickness), landCapacity = LAND_HEAT_CAPACITY * inertia;
  const toSea = cells.getNumber(seaCoupling) * cells.getNumber(airThickness), seaCapacity = SEA_HEAT_CAPACITY * inertia;
  const perLand: f32 = 1 / (landCapacity + damping + toLand), perSea: f32 = 1 / (seaCapacity + damping + toSea);

  let northMixing: f32 = 0, northFactor: f32 = 0, northAirC: f32 = 0;
  for (let row = 0; row < cells.height; row++) {
    const band = getBand(cells, row), sun = step < 0 ? band.meanSunWm2 : getStepInsolation(cells, step)[row];
    const snow = cells.getNumber(snowAlbedo) * cells.getNumber(wateriness) * computeFrozenFraction(band.landC - band.landCoolingC);
    const landAbsorptance = clampScalar(1 - band.bareAlbedo - cells.getNumber(landAlbedo) - snow, 0.02, 1);
    const seaAbsorptance = clampScalar(1 - band.bareAlbedo - cells.getNumber(iceAlbedo) * computeFrozenFraction(band.seaC), 0.02, 1);
    band.landC = (landCapacity * band.landC + sun * landAbsorptance - emittedAtFreezing) * perLand;
    band.seaC = (seaCapacity * band.seaC + sun * seaAbsorptance - emittedAtFreezing) * perSea;

    const overLand = band.area * band.landFraction * toLand, overSea = band.area * (1 - band.landFraction) * toSea;
    const surfaceExchange = overLand * (1 - toLand * perLand) + overSea * (1 - toSea * perSea);
    const pivot = surfaceExchange + band.mixing + northMixing * (1 - northFactor);
    northAirC = band.airC = (overLand * band.landC + overSea * band.seaC + northMixing * northAirC) / pivot;
    northFactor = band.eliminationFactor = band.mixing / pivot;
    northMixing = band.mixing;
  }
  let southAirC: f32 = 0;
  for (let row = cells.height - 1; row >= 0; row--) {
    const band = getBand(cells, row);
    southAirC = band.airC += band.eliminationFactor * southAirC;
    band.landC += toLand * perLand * band.airC;
    band.seaC += toSea * perSea * band.airC;
  }
}

function recordStep(cells: Tiles, step: i32): void {
  for (let row = 0; row < cells.height; row++) {
    const band = getBand(cells, row), index = row * MONTHS + step / STEPS_PER_MONTH;
    cells.getFloats(rowSunWm2)[index] += getStepInsolation(cells, step)[row] / <f32>STEPS_PER_MONTH;
    cells.getFloats(rowLandC)[index] += band.landC / <f32>STEPS_PER_MONTH;
    cells.getFloats(rowSeaC)[index] += band.seaC / <f32>STEPS_PER_MONTH;
    cells.getFloats(rowAirC)[index] += band.airC / <f32>STEPS_PER_MONTH;
  }
}

export function solveEnergyBalance(cells: Tiles): void {
  for (let step = 0; step < STEPS_PER_YEAR; step++) {
    const yearPhase = (<f32>step + 0.5) / <f32>STEPS_PER_YEAR;
    computeRowInsolation(cells, getStepInsolation(cells, step), yearPhase, cells.getNumber(fluxWm2), cells.getNumber(tiltDeg));
  }
  initialiseBands(cells);
  for (let iteration = 0; iteration < EQUILIBRIUM_ITERATIONS; iteration++) stepEnergyBalance(cells, -1, 0);
  for (let year = 1; year <= SIMULATED_YEARS; year++) {
    for (let step = 0; step < STEPS_PER_YEAR; step++) {
      stepEnergyBalance(cells, step, <f32>STEPS_PER_YEAR / cells.getNumber(yearLength));
      if (year == SIMULATED_YEARS) recordStep(cells, step);
    }
  }
}
