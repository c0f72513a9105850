import { defineRowKernel, defineSerialKernel } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';
import { mixSeed } from '../natura/random';
import { listTilesWithin } from '../../base/hex/hex-grid';
import type { EnvironmentSubset } from './environment-subset';
import { getCeilingM, convertElevationToMetres, SHAPES, getKernelStream } from './shapes';

const computeBackgroundVolcanism = defineRowKernel('computeBackgroundVolcanism');
const selectVolcanoTiles =
  defineSerialKernel<
    [stream: number, ceilingM: number, scores: Float32Array, sites: number, picked: Int32Array, requestedCount: number]
  >('selectVolcanoTiles');

/** The height that a cone adds, and its maximum height, in units of `elevation`. */
const CONE = { rise: 0.16, highest: 0.95 };

function selectVolcanoSites(tiles: Tiles, stream: number, ceilingM: number, requestedCount: number): number[] {
  const { heap } = tiles.kernels;
  const scores = heap.allocate(Float32Array, Math.max(1024, 16 * requestedCount));
  const picked = heap.allocate(Int32Array, requestedCount);
  const sites = [
    ...picked.subarray(0, selectVolcanoTiles(tiles, stream, ceilingM, scores, scores.length, picked, requestedCount)),
  ];
  heap.free(scores);
  heap.free(picked);
  return sites.sort((a, b) => a - b);
}

/**
 * Writes `volcanism` and `heightM`, and returns the volcanoes' tiles. `heightM` is the relief plus volcanic cones,
 * which are omitted if `isAuthored`.
 */
export function generateVolcanoes(
  tiles: Tiles,
  seed: number,
  environment: EnvironmentSubset<'kind' | 'volcanoes', 'elevation_range_m'>,
  isAuthored: boolean,
): number[] {
  const { hasCones } = SHAPES[environment.generator.kind];
  const [volcanism, heightM] = [tiles.getFloat32Array('volcanism'), tiles.getFloat32Array('heightM')];
  heightM.set(tiles.getFloat32Array('reliefM'));
  computeBackgroundVolcanism(tiles);
  const stream = getKernelStream(seed, 'volcanoes');
  const ceilingM = getCeilingM(environment);
  const volcanoes = selectVolcanoSites(tiles, stream, ceilingM, environment.generator.volcanoes);

  const radius = Math.max(1, Math.round((tiles.grid.height / 100) * (hasCones ? 1 : 3)));
  const riseM =
    hasCones && !isAuthored
      ? convertElevationToMetres(environment, CONE.rise) - convertElevationToMetres(environment, 0)
      : 0;
  const maxHeightM = convertElevationToMetres(environment, CONE.highest);
  for (const vent of volcanoes) {
    const nearbyTiles = listTilesWithin(tiles.grid, vent, radius);
    nearbyTiles.forEach((tile, spiralIndex) => {
      if (heightM[tile] <= 0 || heightM[tile] >= ceilingM) return;
      const ring = Math.ceil((Math.sqrt(9 + 12 * spiralIndex) - 3) / 6);
      const closeness = 1 - ring / (radius + 1);
      const flank = 0.3 + 0.5 * closeness + 0.2 * (mixSeed(stream, tile) / 2 ** 32 - 0.5);
      volcanism[tile] = Math.max(volcanism[tile], closeness > (hasCones ? 0.7 : 0.6) ? 0.5 + 0.5 * closeness : flank);
      const raisedM = Math.round(Math.min(maxHeightM, heightM[tile] + riseM * closeness * closeness * closeness));
      heightM[tile] = Math.max(heightM[tile], raisedM);
    });
  }
  return volcanoes;
}
