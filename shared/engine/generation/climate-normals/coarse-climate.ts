import type { Environment } from '../../../content/worlds/environment';
import { defineRowKernel, defineSerialKernel, type KernelArgument, type RowKernel } from '../../kernels/kernels';
import { Tiles } from '../../kernels/tiles';
import type { ClimateParams } from '../../../content/schemas/climate-params-schema';
import { CELL_COUNT, COARSE_GRID, MONTHS } from './coarse-grid';
import FITTED from './fitted-constants.json';
import { getPlanetParameters } from './planet';

const defineCellKernel = <Args extends KernelArgument[] = []>(name: string): RowKernel<Args> =>
  defineRowKernel(name, MONTHS);

const computeCellTerrain = defineCellKernel<[tiles: Tiles]>('computeCellTerrain');
const computeSeaFraction = defineSerialKernel('computeSeaFraction');
const computeZonalTerrainFeatures = defineCellKernel('computeZonalTerrainFeatures');
const computeFaceTransmissions = defineCellKernel('computeFaceTransmissions');
const solveEnergyBalance = defineSerialKernel('solveEnergyBalance');
const generateCirculationBelts = defineSerialKernel('generateCirculationBelts');
const solveGyres = defineSerialKernel('solveGyres');
const initialiseAirState = defineCellKernel('initialiseAirState');
const computeWinds = defineCellKernel('computeWinds');
const computeSeaHeatBudgets = defineCellKernel('computeSeaHeatBudgets');
const computeAirHeatBudgets = defineCellKernel('computeAirHeatBudgets');
const solveHeatTransport = defineSerialKernel<[amount: Float32Array, sweeps: number]>('solveHeatTransport');
const computePressureAnomalies = defineCellKernel('computePressureAnomalies');
const smoothPressureAnomalies = defineSerialKernel('smoothPressureAnomalies');
const computeRainAnomalies = defineCellKernel('computeRainAnomalies');
const smoothRainAnomalies = defineSerialKernel('smoothRainAnomalies');
const computeLift = defineCellKernel('computeLift');
const computeVapourBudgets = defineCellKernel('computeVapourBudgets');
const initialiseVapour = defineCellKernel('initialiseVapour');
const solveVapourTransport = defineSerialKernel<[amount: Float32Array, sweeps: number]>('solveVapourTransport');
const computePrecipitation = defineCellKernel('computePrecipitation');
const applyOffshoreCooling = defineCellKernel('applyOffshoreCooling');
const packDownscalingInputs = defineCellKernel('packDownscalingInputs');
const computeRequiredRainMm = defineSerialKernel<[warmthC: number, moisture: number]>('computeRequiredRainMm');

export type ClimateConstants = typeof FITTED;

/** Monthly climate normals on 3° cells. */
export interface CoarseClimate {
  /** The arrays of the coarse grid. The caller must call `cells.free()`. */
  cells: Tiles;
  params: ClimateParams;
  /** True if the environment has no climate, so the values are constant and were not solved. */
  steady: boolean;
}

/**
 * Sweep counts for each iteration of the coupled heat, wind and precipitation solve. Each iteration starts from the
 * previous result.
 */
const SWEEPS_BY_ITERATION = [
  { sea: 8, air: 8, vapour: 8 },
  { sea: 8, air: 4, vapour: 8 },
  { sea: 0, air: 4, vapour: 8 },
];

/**
 * Scales the sea fraction to the `wateriness` kernel parameter, which reaches its maximum of 1 at a sea fraction of one
 * third.
 */
const WATERINESS_PER_SEA_FRACTION = 3;

const ROW_MONTHLY_LENGTH = COARSE_GRID.height * MONTHS;
const CELL_MONTHLY_LENGTH = CELL_COUNT * MONTHS;

const RESULT_ARRAYS: [length: number, names: string][] = [
  [
    ROW_MONTHLY_LENGTH,
    'rowSunWm2 rowLandC rowSeaC rowAirC beltEastMs beltNorthMs beltHpa beltLift beltStorms beltEddyMs beltRain beltInflow',
  ],
  [CELL_COUNT, 'landShare groundKm'],
  [CELL_COUNT * 4, 'setting'],
  [
    CELL_MONTHLY_LENGTH,
    'airC seaC monthRainMm airHumidity anomalyHpa windEastMs windNorthMs currentEastMs currentNorthMs',
  ],
];

const WORK_ARRAYS: typeof RESULT_ARRAYS = [
  [ROW_MONTHLY_LENGTH * 4, 'balanceScratch'],
  [CELL_COUNT, 'ridgeKm landToEast landToWest wallToEastKm wallToWestKm jetCorridor gyre eastShore'],
  [CELL_COUNT * 2, 'airGates seaGates'],
  [CELL_MONTHLY_LENGTH * 6, 'budgets'],
  [CELL_MONTHLY_LENGTH, 'fullColumnMm rainOut currentC vapourMm groundWetness'],
  [CELL_MONTHLY_LENGTH, 'warmthAboveRowC rainAboveRowMm convergence lift carryingNorthMs'],
];

function allocateArrays(cells: Tiles, arrays: typeof RESULT_ARRAYS, numbers: Record<string, number>): Tiles {
  for (const [length, names] of arrays) for (const name of names.split(' ')) cells.getFloat32Array(name, length);
  cells.setNumbers(numbers);
  return cells;
}

function runSolver(cells: Tiles, surface: Tiles, params: ClimateParams): void {
  computeCellTerrain(cells, surface);
  // At a `wateriness` of 0, the solver has no initial precipitation and no snow albedo at any temperature.
  cells.setNumbers({
    wateriness: Math.min(
      1,
      WATERINESS_PER_SEA_FRACTION * computeSeaFraction(cells) * Math.min(1, params.rainfall_scale),
    ),
  });
  computeZonalTerrainFeatures(cells);
  computeFaceTransmissions(cells);
  solveEnergyBalance(cells);
  generateCirculationBelts(cells);
  solveGyres(cells);
  initialiseAirState(cells);
  computeWinds(cells);
  SWEEPS_BY_ITERATION.forEach((sweeps, iteration) => {
    if (sweeps.sea > 0) {
      computeSeaHeatBudgets(cells);
      solveHeatTransport(cells, cells.getFloat32Array('currentC'), sweeps.sea);
    }
    computeAirHeatBudgets(cells);
    solveHeatTransport(cells, cells.getFloat32Array('airC'), sweeps.air);

    computePressureAnomalies(cells);
    smoothPressureAnomalies(cells);
    computeWinds(cells);
    computeRainAnomalies(cells);
    smoothRainAnomalies(cells);
    computeLift(cells);

    computeVapourBudgets(cells);
    if (iteration === 0) initialiseVapour(cells);
    solveVapourTransport(cells, cells.getFloat32Array('vapourMm'), sweeps.vapour);
    computePrecipitation(cells);
  });
  applyOffshoreCooling(cells);
  packDownscalingInputs(cells);
}

/** Solves the monthly climate on the coarse grid. `surface` must have the arrays `heightM` and `isSea`. */
export function solveClimate(
  surface: Tiles,
  { climate: params, hasClimate }: Pick<Environment, 'climate' | 'hasClimate'>,
  constants: ClimateConstants = FITTED,
): CoarseClimate {
  const numbers = { ...constants, ...getPlanetParameters(params) };
  const cells = allocateArrays(new Tiles(surface.kernels, COARSE_GRID), RESULT_ARRAYS, numbers);
  if (hasClimate) {
    const workCells = allocateArrays(
      new Tiles(surface.kernels, COARSE_GRID).bindArraysFrom(cells),
      WORK_ARRAYS,
      numbers,
    );
    runSolver(workCells, surface, params);
    workCells.free();
  } else fillConstantClimate(cells, params);
  return { cells, params, steady: !hasClimate };
}

/** Fills `cells` with a uniform, constant climate, with the precipitation that gives `params.steady_moisture`. */
function fillConstantClimate(cells: Tiles, params: ClimateParams): void {
  const temperatureC = params.steady_temperature_c - params.freezing_point_c;
  for (const name of ['airC', 'seaC', 'rowAirC']) cells.getFloat32Array(name).fill(temperatureC);
  cells.getFloat32Array('monthRainMm').fill(computeRequiredRainMm(cells, temperatureC, params.steady_moisture));
  cells.getFloat32Array('airHumidity').fill(params.steady_moisture);
  cells.getFloat32Array('beltHpa').fill(1012);
}
