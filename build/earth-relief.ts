// Writes the real-earth template's map from NOAA's ETOPO5. docs/climate.md has the command.
import { readFileSync, writeFileSync } from 'node:fs';
import { NetCDFReader } from 'netcdfjs';
import type { MapFile } from '../shared/content/schemas/map-schema';
import { encodeRelief } from '../shared/project/recipes/relief-text';

/** The size of the ETOPO5 grid, in samples. Its first row is the south pole and its first column is longitude 0. */
const SOURCE = { width: 4320, height: 2161 };
const [WIDTH, HEIGHT] = [360, 180];
const SAMPLES_PER_SIDE = SOURCE.width / WIDTH;
const TARGET = new URL('../templates/real-earth/files/games/earth/maps/earth.json', import.meta.url);

const source = new NetCDFReader(readFileSync(process.argv[2])).getDataVariable('ROSE') as number[];

/**
 * Returns the height in metres of the tile at `column` and `row`: the mean of its land samples if at least half are
 * above 0, and otherwise the mean of its sea samples.
 */
function computeTileHeight(column: number, row: number): number {
  const west = (column + WIDTH / 2 + (row % 2 === 0 ? -0.25 : 0.25)) * SAMPLES_PER_SIDE;
  const samples = Array.from({ length: SAMPLES_PER_SIDE * SAMPLES_PER_SIDE }, (_, index) => {
    const sourceRow = SOURCE.height - 1 - (row * SAMPLES_PER_SIDE + Math.floor(index / SAMPLES_PER_SIDE));
    return source[sourceRow * SOURCE.width + ((west + (index % SAMPLES_PER_SIDE)) % SOURCE.width)];
  });
  const land = samples.filter((metres) => metres > 0);
  const majority = land.length >= samples.length / 2 ? land : samples.filter((metres) => metres <= 0);
  return majority.reduce((sum, metres) => sum + metres, 0) / majority.length;
}

const heightM = Float32Array.from({ length: WIDTH * HEIGHT }, (_, tile) =>
  computeTileHeight(tile % WIDTH, Math.floor(tile / WIDTH)),
);
const map: MapFile = {
  name: 'Earth',
  description:
    'Relief from ETOPO5, by the NOAA National Geophysical Data Center, in the public domain. The climate, rivers and biomes are simulated from it.',
  environment: 'earth-environment',
  seed: 1,
  size: `${WIDTH}x${HEIGHT}`,
  relief: encodeRelief({ width: WIDTH, height: HEIGHT, heightM }),
};
writeFileSync(TARGET, JSON.stringify(map, null, 2) + '\n');
