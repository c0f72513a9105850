import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { NetCDFReader } from 'netcdfjs';

export const WIDTH = 360;
export const HEIGHT = 180;
const TILE_COUNT = WIDTH * HEIGHT;

/**
 * Observed climate on a 1° grid, whose rows start at 90°N and whose columns start at 180°W. A missing numeric value is
 * NaN.
 */
export interface Observations {
  heightM: Float32Array;
  /** The Köppen class code of each tile, or '.' if it is unclassified. */
  koppen: string[];
  getTemperatureC(tile: number, month: number): number;
  getRainMm(tile: number, month: number): number;
  getMarineValue(quantity: MarineQuantity, tile: number, month: number): number;
}

export type MarineQuantity = 'SST' | 'UWND' | 'VWND';

export interface ObservationFiles {
  /** The path of a 16-bit greyscale PNG whose values are metres + 11,000. */
  elevation: string;
  /** The path of a text file of whitespace-separated Köppen class codes. */
  koppen: string;
  /** The path of a greyscale PNG of twelve vertically stacked months, whose values are 100 × (°C + 100). */
  temperature: string;
  /** The path of a greyscale PNG of twelve vertically stacked months, whose values are 10 × mm + 1. */
  precipitation: string;
  /** The path of `coads_climatology.cdf`, a NetCDF file from Debian's ferret-datasets. */
  marine: string;
}

const readGreyPng = (path: string) => decode(readFileSync(path)).data;

/** Returns a lookup function for the COADS file at `path`, whose 2° cells start at 20°E and at the south pole. */
function readMarine(path: string): Observations['getMarineValue'] {
  const reader = new NetCDFReader(readFileSync(path));
  const readVariable = (name: string) => reader.getDataVariable(name).flat() as number[];
  const values = { SST: readVariable('SST'), UWND: readVariable('UWND'), VWND: readVariable('VWND') };
  return (quantity, tile, month) => {
    const row = 89 - Math.floor(tile / WIDTH / 2);
    const column = Math.floor((((tile % WIDTH) + 160) % WIDTH) / 2);
    const value = values[quantity][(month * 90 + row) * 180 + column];
    return Math.abs(value) < 100 ? value : NaN;
  };
}

export function readObservations(files: ObservationFiles): Observations {
  const temperature = readGreyPng(files.temperature);
  const precipitation = readGreyPng(files.precipitation);
  return {
    heightM: Float32Array.from(readGreyPng(files.elevation), (grey) => grey - 11_000),
    koppen: readFileSync(files.koppen, 'utf8').trim().split(/\s+/),
    getTemperatureC: (tile, month) => (temperature[month * TILE_COUNT + tile] || NaN) / 100 - 100,
    getRainMm: (tile, month) => ((precipitation[month * TILE_COUNT + tile] || NaN) - 1) / 10,
    getMarineValue: readMarine(files.marine),
  };
}

export const getTileArea = (tile: number) => Math.cos(((89.5 - Math.floor(tile / WIDTH)) * Math.PI) / 180);

export const getTileLongitude = (tile: number) => (tile % WIDTH) - 179.5;

/**
 * Returns "<group> / <class>": the percentages of the area of `tiles` on which `simulated` matches `observed` in main
 * Köppen group and in full class.
 */
export function formatAgreement(simulated: string[], observed: string[], tiles: number[]): string {
  const sumArea = (subset: number[]) => subset.reduce((sum, tile) => sum + getTileArea(tile), 0);
  const formatPercent = (agrees: (tile: number) => boolean) =>
    ((100 * sumArea(tiles.filter(agrees))) / sumArea(tiles)).toFixed(1);
  return `${formatPercent((tile) => simulated[tile][0] === observed[tile][0])} / ${formatPercent((tile) => simulated[tile] === observed[tile])}`;
}
