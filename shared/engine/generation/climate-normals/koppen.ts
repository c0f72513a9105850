import { defineRowKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import type { Normals } from './normals';

const classifyKoppenTiles = defineRowKernel<[cells: Tiles, classes: Uint8Array]>('classifyKoppenTiles');

/** The name of each Köppen class, by code. The order must match the indices in `native/climate/koppen.ts`. */
export const KOPPEN_CLASSES = {
  Af: 'Tropical rainforest',
  Am: 'Tropical monsoon',
  Aw: 'Tropical savanna',
  BWh: 'Hot desert',
  BWk: 'Cold desert',
  BSh: 'Hot steppe',
  BSk: 'Cold steppe',
  Csa: 'Temperate, dry hot summer',
  Csb: 'Temperate, dry warm summer',
  Csc: 'Temperate, dry cool summer',
  Cwa: 'Temperate, dry winter, hot summer',
  Cwb: 'Temperate, dry winter, warm summer',
  Cwc: 'Temperate, dry winter, cool summer',
  Cfa: 'Temperate, no dry season, hot summer',
  Cfb: 'Temperate, no dry season, warm summer',
  Cfc: 'Temperate, no dry season, cool summer',
  Dsa: 'Continental, dry hot summer',
  Dsb: 'Continental, dry warm summer',
  Dsc: 'Continental, dry cool summer',
  Dsd: 'Continental, dry summer, very cold winter',
  Dwa: 'Continental, dry winter, hot summer',
  Dwb: 'Continental, dry winter, warm summer',
  Dwc: 'Continental, dry winter, cool summer',
  Dwd: 'Continental, dry winter, very cold winter',
  Dfa: 'Continental, no dry season, hot summer',
  Dfb: 'Continental, no dry season, warm summer',
  Dfc: 'Continental, no dry season, cool summer',
  Dfd: 'Continental, no dry season, very cold winter',
  ET: 'Tundra',
  EF: 'Ice cap',
} as const;

export type KoppenCode = keyof typeof KOPPEN_CLASSES;

export const KOPPEN_CODES = Object.keys(KOPPEN_CLASSES) as KoppenCode[];

/** Returns each tile's index in `KOPPEN_CODES`. The next call overwrites the array. */
function computeKoppenIndices({ tiles, coarse }: Normals): Uint8Array {
  const classes = tiles.getUint8Array('koppen');
  classifyKoppenTiles(tiles, coarse.cells, classes);
  return classes;
}

export const listKoppenCodes = (normals: Normals): KoppenCode[] =>
  Array.from(computeKoppenIndices(normals), (index) => KOPPEN_CODES[index]);
