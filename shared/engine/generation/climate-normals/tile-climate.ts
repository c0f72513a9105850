import { defineSerialKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import { getRowLatitudeDeg } from '../../../base/hex/hex-grid';
import { COARSE_GRID, MONTHS, getCellIndex } from './coarse-grid';
import { KOPPEN_CLASSES, KOPPEN_CODES, type KoppenCode } from './koppen';
import type { Normals } from './normals';
import { ZERO_CELSIUS_K } from './planet';

const writeRowMonthlyClimate =
  defineSerialKernel<[cells: Tiles, row: number, years: Float32Array]>('writeRowMonthlyClimate');
const classifyKoppenYear = defineSerialKernel<[year: Float32Array]>('classifyKoppenYear');

export interface ClimateCause {
  kind: 'steady' | 'latitude' | 'height' | 'rain-shadow' | 'windward' | 'current' | 'continentality';
  /** The explanation for display, as a complete sentence. */
  text: string;
}

/** A tile's monthly climate normals, starting in January. */
export interface TileClimate {
  temperatureC: number[];
  precipitationMm: number[];
  koppen: KoppenCode;
  koppenName: string;
  /**
   * The latitude cause, followed by each cause that reaches its threshold in `CAUSE_THRESHOLDS`; or only the `steady`
   * cause if the environment has no climate.
   */
  causes: ClimateCause[];
}

const CAUSE_THRESHOLDS = { heightC: 1, rainShare: 0.1, currentC: 1, seasonsC: 5 };

const computeMean = (values: Float32Array): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const computeSpan = (values: Float32Array): number => Math.max(...values) - Math.min(...values);
const formatDegrees = (celsius: number): string => `${Math.round(celsius)} °C`;
const formatPercent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

/**
 * Returns 24 values for each tile of `row`: twelve monthly temperatures in °C above the freezing point, then twelve
 * monthly precipitation totals in millimetres. The next call overwrites the array.
 */
export function computeRowMonthlyNormals({ tiles, coarse }: Normals, row: number): Float32Array {
  const years = tiles.getFloat32Array('yearsOfRow', tiles.grid.width * 2 * MONTHS);
  writeRowMonthlyClimate(tiles, coarse.cells, row, years);
  return years;
}

function* listClimateCauses(
  { tiles, coarse }: Normals,
  tile: number,
  aboveFreezingC: Float32Array,
): Generator<ClimateCause> {
  const { cells, params } = coarse;
  if (coarse.steady) return yield { kind: 'steady', text: 'This environment has no climate, so it holds steady.' };
  const cell = getCellIndex(tiles.grid, tile);
  const cellRow = Math.floor(cell / COARSE_GRID.width);
  const getRowValues = (name: string, length = MONTHS): Float32Array =>
    cells.getFloat32Array(name).subarray(cellRow * length, (cellRow + 1) * length);

  const latitude = getRowLatitudeDeg(tiles.grid, Math.floor(tile / tiles.grid.width));
  const latitudeLabel = `${Math.round(Math.abs(latitude))}°${latitude < 0 ? 'S' : 'N'}`;
  const rowC = computeMean(getRowValues('airC', COARSE_GRID.width * MONTHS)) + params.freezing_point_c;
  const rowMm = computeMean(getRowValues('monthRainMm', COARSE_GRID.width * MONTHS)) * MONTHS * params.rainfall_scale;
  yield {
    kind: 'latitude',
    text: `At ${latitudeLabel}, sea level averages ${formatDegrees(rowC)} and ${Math.round(rowMm)} mm a year.`,
  };

  const onLand = tiles.getUint8Array('isSea')[tile] === 0;
  const heightM = onLand ? tiles.getFloat32Array('heightM')[tile] : 0;
  const coolingC = (heightM / 1000) * params.lapse_rate_c_per_km;
  if (coolingC >= CAUSE_THRESHOLDS.heightC) {
    yield { kind: 'height', text: `A height of ${Math.round(heightM)} m makes it ${formatDegrees(coolingC)} colder.` };
  }

  const rainChange =
    params.rainfall_scale > 0 ? tiles.getFloat32Array('localRain')[tile] / params.rainfall_scale - 1 : 0;
  if (rainChange <= -CAUSE_THRESHOLDS.rainShare) {
    yield { kind: 'rain-shadow', text: `Higher ground upwind takes ${formatPercent(-rainChange)} of its rain.` };
  } else if (rainChange >= CAUSE_THRESHOLDS.rainShare) {
    yield { kind: 'windward', text: `Air that climbs onto it drops ${formatPercent(rainChange)} more rain.` };
  }

  const currentC = cells.getFloat32Array('setting')[4 * cell + 2];
  if (cells.getFloat32Array('landShare')[cell] < 1 && Math.abs(currentC) >= CAUSE_THRESHOLDS.currentC) {
    const [kind, effect] = currentC > 0 ? ['warm', 'warmer'] : ['cold', 'colder'];
    yield {
      kind: 'current',
      text: `A ${kind} current keeps the sea here ${formatDegrees(Math.abs(currentC))} ${effect}.`,
    };
  }

  const [seasonsC, seaSeasonsC] = [computeSpan(aboveFreezingC), computeSpan(getRowValues('rowSeaC'))];
  if (onLand && seasonsC - seaSeasonsC >= CAUSE_THRESHOLDS.seasonsC) {
    const text = `Land stores little heat: its seasons swing ${formatDegrees(seasonsC)}, against ${formatDegrees(seaSeasonsC)} at sea.`;
    yield { kind: 'continentality', text };
  }
}

export function computeTileClimate(normals: Normals, tile: number): TileClimate {
  const { width } = normals.tiles.grid;
  const year = computeRowMonthlyNormals(normals, Math.floor(tile / width)).subarray((tile % width) * 2 * MONTHS);
  const aboveFreezingC = year.subarray(0, MONTHS);
  const koppen = KOPPEN_CODES[classifyKoppenYear(normals.tiles, year)];
  return {
    temperatureC: Array.from(aboveFreezingC, (celsius) =>
      Math.max(-ZERO_CELSIUS_K, celsius + normals.coarse.params.freezing_point_c),
    ),
    precipitationMm: Array.from(year.subarray(MONTHS, 2 * MONTHS)),
    koppen,
    koppenName: KOPPEN_CLASSES[koppen],
    causes: [...listClimateCauses(normals, tile, aboveFreezingC)],
  };
}
