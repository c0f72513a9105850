// Fits the climate model's constants to observations of Earth. docs/climate.md has the command.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { solveClimate, type ClimateConstants } from '@shared/engine/generation/climate-normals/coarse-climate';
import { listKoppenCodes } from '@shared/engine/generation/climate-normals/koppen';
import { downscaleClimate, type Normals } from '@shared/engine/generation/climate-normals/normals';
import { Kernels } from '@shared/engine/kernels/kernels';
import { Tiles } from '@shared/engine/kernels/tiles';
import { getBuiltinEnvironment } from '../support/builtin-content';
import { BOUNDS } from './constant-bounds';
import { minimizeResiduals } from './least-squares';
import { computeClimateResiduals } from './residuals';
import {
  HEIGHT,
  WIDTH,
  formatAgreement,
  getTileLongitude,
  readObservations,
  type ObservationFiles,
} from './observations';

/** The regularization weight that keeps each constant near its initial guess. */
const PRIOR_WEIGHT = 0.015;
/** No observation west of this longitude is used, so that the Americas remain an independent test set. */
const WESTERNMOST_DEG = -30;

const options = new Command()
  .requiredOption('--elevation <png>')
  .requiredOption('--koppen <txt>')
  .requiredOption('--temperature <png>')
  .requiredOption('--precipitation <png>')
  .requiredOption('--marine <cdf>')
  .requiredOption('--out <json>', 'where to write the constants')
  .option('--from <json>', 'constants to start from, in place of the first guesses')
  .option('--hold-out <west,east>', 'longitudes to leave out of the fit and score apart', '0,0')
  .option('--rounds <count>', 'the most rounds to run', '12')
  .parse()
  .opts<ObservationFiles & { out: string; from?: string; holdOut: string; rounds: string }>();

const observed = readObservations(options);
const environment = getBuiltinEnvironment('earth');
const kernels = await Kernels.create(readFileSync(new URL('../../native/out/core.wasm', import.meta.url)));
const surface = new Tiles(kernels, { width: WIDTH, height: HEIGHT, topology: 'cylinder' });
surface.getFloat32Array('heightM').set(observed.heightM);
surface.getUint8Array('isSea').set(observed.heightM.map((metres) => Number(metres <= 0)));
surface.getUint16Array('tags');

const [west, east] = options.holdOut.split(',').map(Number);
const isHeldOut = (tile: number) => getTileLongitude(tile) > west && getTileLongitude(tile) < east;
const observedTiles = [...observed.koppen.keys()].filter((tile) => getTileLongitude(tile) > WESTERNMOST_DEG);
const scored = observedTiles.filter((tile) => observed.koppen[tile] !== '.');
const fitted = scored.filter((tile) => !isHeldOut(tile));
const createGridFilter = (step: number) => (tile: number) => tile % step === 1 && Math.floor(tile / WIDTH) % step === 1;
const land = fitted.filter(createGridFilter(2));
const sea = observedTiles
  .filter((tile) => observed.heightM[tile] < -50 && !isHeldOut(tile))
  .filter(createGridFilter(6));

// Each constant is parameterized by a logistic function between its bounds, so that no optimizer step can exceed them.
const names = Object.keys(BOUNDS) as (keyof ClimateConstants)[];
const toPoint = (constants: Partial<ClimateConstants>) =>
  names.map((name) => {
    const [guess, min, max] = BOUNDS[name];
    const fraction = Math.min(0.97, Math.max(0.03, ((constants[name] ?? guess) - min) / (max - min)));
    return Math.log(fraction / (1 - fraction));
  });
const toConstants = (point: number[]) =>
  Object.fromEntries(
    names.map((name, axis) => {
      const [, min, max] = BOUNDS[name];
      return [name, min + (max - min) / (1 + Math.exp(-point[axis]))];
    }),
  ) as ClimateConstants;

function runWithNormals<Result>(point: number[], callback: (normals: Normals) => Result): Result {
  const coarse = solveClimate(surface, environment, toConstants(point));
  const result = callback(downscaleClimate(surface, coarse));
  coarse.cells.free();
  return result;
}

const guesses = toPoint({});
const computePointResiduals = (point: number[]) =>
  new Float32Array(
    runWithNormals(point, (normals) => computeClimateResiduals(normals, observed, land, sea)).concat(
      point.map((value, axis) => PRIOR_WEIGHT * (value - guesses[axis])),
    ),
  );

let round = 0;
const start = options.from ? toPoint(JSON.parse(readFileSync(options.from, 'utf8'))) : guesses;
for (const [point, loss] of minimizeResiduals(start, computePointResiduals)) {
  const classes = runWithNormals(point, listKoppenCodes);
  const heldOutScore =
    west < east ? `, held out ${formatAgreement(classes, observed.koppen, scored.filter(isHeldOut))}` : '';
  console.log(
    `round ${++round}: loss ${loss.toFixed(4)}, fitted ${formatAgreement(classes, observed.koppen, fitted)}${heldOutScore}`,
  );
  const roundNumbers = (_: string, value: unknown) =>
    typeof value === 'number' ? Number(value.toPrecision(3)) : value;
  writeFileSync(options.out, JSON.stringify(toConstants(point), roundNumbers, 2) + '\n');
  if (round >= Number(options.rounds)) break;
}
