import { defineRowKernel, type RowKernel } from '../kernels/kernels';
import type { Tiles } from '../kernels/tiles';
import { mixSeed, createSystemStream, type Rng } from '../natura/random';
import type { Topology } from '../../base/hex/hex-grid';
import type { EnvironmentSubset } from './environment-subset';
import type { Generator } from '../../content/schemas/generation-schemas';
import { generateCaves, generateCraters, generateIslands, generatePlates, generateVortices } from './layouts';

type ShapeSettings = Omit<Generator, 'volcanoes' | 'rivers' | 'erosion'>;
type ShapeArguments = [stream: number, roughness: number, features: Float32Array, count: number, extra: number];

/** Declares a shape kernel. Multi-octave noise costs about 30 times as much per tile as a simple kernel. */
const defineShapeKernel = (name: string): RowKernel<ShapeArguments> => defineRowKernel(name, 30);

/** The settings and kernel of one generator kind. */
interface ShapeDefinition {
  generateFeatures(random: Rng, topology: Topology, generator: ShapeSettings): number[][];
  /** Writes `crust`, `uplift`, `magma` and `tectonic_activity`. */
  draw: RowKernel<ShapeArguments>;
  /** Returns the last argument for `draw`. */
  getExtraArgument?(generator: ShapeSettings): number;
  /** Whether rivers erode valleys. Drainage outlets are cut in either case. */
  hasValleys: boolean;
  /** Whether volcanoes raise the terrain. */
  hasCones: boolean;
  /** The normalised `elevation` above which no runoff, ponds or volcanoes are generated. */
  ceiling: number;
  /** The fraction of the climate's runoff that reaches streams. */
  catchment: number;
  /** Whether open water is saline. */
  isSaltWater: boolean;
}

const SURFACE_DEFAULTS = { hasValleys: true, hasCones: true, ceiling: 10, catchment: 1, isSaltWater: true };

export const SHAPES: Record<Generator['kind'], ShapeDefinition> = {
  continents: {
    ...SURFACE_DEFAULTS,
    generateFeatures: (random, topology, { plates }) => generatePlates(random, topology, plates),
    draw: defineShapeKernel('generateContinentTerrain'),
  },
  caves: {
    hasValleys: false,
    hasCones: false,
    ceiling: 0.4,
    catchment: 0.12,
    isSaltWater: false,
    generateFeatures: (random, topology, { chambers }) => generateCaves(random, topology, chambers),
    draw: defineShapeKernel('generateCaveTerrain'),
    getExtraArgument: ({ chambers }) => chambers,
  },
  ether: {
    ...SURFACE_DEFAULTS,
    generateFeatures: (random, topology, { islands }) => generateIslands(random, topology, islands),
    draw: defineShapeKernel('generateEtherTerrain'),
  },
  craters: {
    ...SURFACE_DEFAULTS,
    hasValleys: false,
    generateFeatures: (random, _, { craters }) => generateCraters(random, craters),
    draw: defineShapeKernel('generateCraterTerrain'),
  },
  bands: {
    ...SURFACE_DEFAULTS,
    hasValleys: false,
    hasCones: false,
    generateFeatures: (random, topology, { vortices }) => generateVortices(random, topology, vortices),
    draw: defineShapeKernel('generateCloudBands'),
    getExtraArgument: ({ bands }) => bands,
  },
};

export const convertElevationToMetres = (
  { climate }: EnvironmentSubset<never, 'elevation_range_m'>,
  elevation: number,
): number => climate.elevation_range_m[0] + elevation * (climate.elevation_range_m[1] - climate.elevation_range_m[0]);

export const getCeilingM = (environment: EnvironmentSubset<'kind', 'elevation_range_m'>): number =>
  convertElevationToMetres(environment, SHAPES[environment.generator.kind].ceiling);

/** Returns the random stream id that kernels use for `seed` and `purpose`. */
export const getKernelStream = (seed: number, purpose: string): number =>
  mixSeed(createSystemStream(seed, purpose).state, 0);

export function generateTerrainShape(tiles: Tiles, seed: number, generator: ShapeSettings): void {
  const { generateFeatures, draw, getExtraArgument } = SHAPES[generator.kind];
  const features = generateFeatures(createSystemStream(seed, 'layout'), tiles.grid.topology, generator);
  const featureData = tiles.kernels.heap.copy(Float32Array, features.flat());
  for (const name of ['crust', 'uplift', 'magma', 'tectonic_activity']) tiles.getFloat32Array(name);
  draw(
    tiles,
    getKernelStream(seed, 'shape'),
    generator.roughness,
    featureData,
    features.length,
    getExtraArgument?.(generator) ?? 0,
  );
  tiles.kernels.heap.free(featureData);
}
