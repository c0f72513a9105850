import { defineSerialKernel } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';
import type { EnvironmentSubset } from './environment-subset';
import { HILL_ELEVATION, MOUNTAIN_ELEVATION, type TargetResult } from './generated-world';
import type { TerrainFractions } from '../../content/schemas/generation-schemas';
import { SHAPES } from './shapes';

const countTilesInRange =
  defineSerialKernel<[water: boolean, values: Float32Array, low: number, high: number]>('countTilesInRange');

export interface TerrainStatistics {
  landTiles: number;
  shares: TargetResult[];
}

export function computeTerrainStatistics(
  tiles: Tiles,
  {
    terrainFractions,
    generator,
  }: EnvironmentSubset<'kind' | 'openness' | 'volcanoes'> & { terrainFractions: TerrainFractions },
  volcanoes: number,
): TerrainStatistics {
  const countLandInRange = (low: number, high = Infinity): number =>
    countTilesInRange(tiles, false, tiles.getFloat32Array('elevation'), low, high);
  const createResult = (name: string, target: number, achieved: number): TargetResult => ({
    name,
    asked: target,
    achieved,
    unit: 'share',
  });
  const landTiles = countLandInRange(0);
  const createLandResult = (name: 'mountains' | 'hills' | 'lakes', count: number): TargetResult =>
    createResult(name, terrainFractions[name], count / (landTiles || 1));
  const relief =
    generator.kind === 'caves'
      ? [createResult('openness', generator.openness, 1 - countLandInRange(SHAPES.caves.ceiling) / tiles.count)]
      : [
          createLandResult('mountains', countLandInRange(MOUNTAIN_ELEVATION)),
          createLandResult('hills', countLandInRange(HILL_ELEVATION, MOUNTAIN_ELEVATION)),
          createLandResult('lakes', countTilesInRange(tiles, true, tiles.getFloat32Array('lakeDepthM'), 0.5, Infinity)),
        ];
  return {
    landTiles,
    shares: [
      createResult('land', terrainFractions.land, landTiles / tiles.count),
      ...relief,
      { name: 'volcanoes', asked: generator.volcanoes, achieved: volcanoes, unit: 'count' },
    ],
  };
}
