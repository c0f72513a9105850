import { defineRowKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import type { Rng } from '../../natura/random';
import { sampleEventCount, computeSmoothWave } from '../framework/random-sampling';
import { getRowLatitudeDeg, type HexGrid } from '../../../base/hex/hex-grid';
import type { ClimateParams } from '../../../content/schemas/climate-params-schema';
import { COARSE_GRID, MONTHS } from '../../generation/climate-normals/coarse-grid';
import { clamp, getPlanetParameters } from '../../generation/climate-normals/planet';

const computeSky =
  defineRowKernel<[skies: Float32Array, sky: Float32Array, yearPhase: number, shapes: Float32Array, count: number]>(
    'computeSky',
  );

/** Must match `SYSTEM_FLOATS` in `native/weather/sky.ts`. */
const SYSTEM_FLOATS = 7;

export interface PressureSystem {
  /** A `front` forms in the westerlies, a `wave` in the trade winds, and a `cyclone` over warm sea. */
  kind: 'front' | 'wave' | 'cyclone';
  /** Longitude as a fraction of the map's width, from 0 at the west edge to 1. */
  east: number;
  latitudeDeg: number;
  /** Northward speed, as a fraction of `weather_pace_km` per turn. */
  northward: number;
  /** Peak strength, from -1 for the strongest high to 1 for the deepest low. */
  strength: number;
  /** The number of turns since the system formed. The system is removed when this reaches `life`. */
  age: number;
  life: number;
}

/**
 * Parameters by kind of pressure system. `radius` is a fraction of the planet's radius, so that a system covers the
 * same fraction of the map on any planet. `extraRainMm` is added to the normal precipitation, so that a cyclone
 * produces rain even where the normal is 0.
 */
const KINDS = {
  front: {
    count: 40,
    life: 18,
    radius: 0.3,
    depthHpa: 19,
    coreLift: 0.7,
    frontLift: 1.3,
    extraRainMm: 0,
    stormAbove: 0.93,
  },
  wave: {
    count: 14,
    life: 14,
    radius: 0.28,
    depthHpa: 5,
    coreLift: 0.7,
    frontLift: 0.4,
    extraRainMm: 0,
    stormAbove: Infinity,
  },
  cyclone: {
    count: 5,
    life: 7,
    radius: 0.12,
    depthHpa: 34,
    coreLift: 2.8,
    frontLift: 1.5,
    extraRainMm: 45,
    stormAbove: 0.4,
  },
};
const MIN_CYCLONE_SEA_C = 25;
const LANDFALL_WEAKENING = 0.6;
const STEERING_MS = 5;

const getCentreTile = ({ width, height }: HexGrid, { east, latitudeDeg: latitude }: PressureSystem): number =>
  Math.floor(((90 - latitude) / 180) * height) * width + Math.min(width - 1, Math.floor(east * width));

const computeIntensity = ({ strength, age, life }: PressureSystem): number => strength * computeSmoothWave(age / life);

/**
 * The lows and highs of one world. They move a fixed distance per turn, independent of the turn's duration, so that
 * players can track them.
 */
export class PressureSystems {
  readonly saved = { systems: [] as PressureSystem[] };
  readonly #tropicsDeg: number;
  /** Each system's position, size and intensity, in the layout that the kernel reads. */
  #shapes: Float32Array;

  constructor(
    private readonly cells: Tiles,
    private readonly grid: HexGrid,
    private readonly params: ClimateParams,
    private readonly allocateShapes: (floatCount: number) => Float32Array,
  ) {
    this.#shapes = allocateShapes(0);
    this.#tropicsDeg = Math.min(getPlanetParameters(params).tropicsDeg, 40);
  }

  /** Creates the initial fronts and waves with random ages. */
  start(random: Rng): void {
    for (const kind of ['front', 'wave'] as const) {
      for (let count = 0; count < KINDS[kind].count; count++) {
        const system = this.#createSystem(kind, random);
        system.age = Math.floor(random() * system.life);
        this.saved.systems.push(system);
      }
    }
  }

  /** Moves, ages, removes and creates systems. Returns the storms that peak or are forced in this turn. */
  step(random: Rng, yearPhase: number, forcedTiles: number[]): { tile: number; strength: number }[] {
    const month = Math.round(yearPhase * MONTHS) % MONTHS;
    const moved = this.saved.systems.map((system) => this.#advanceSystem(system, month));
    const systems = moved.filter(({ age, life }) => age < life);
    for (const kind of ['front', 'wave', 'cyclone'] as const) {
      for (
        let remainingCount = sampleEventCount(random, KINDS[kind].count / KINDS[kind].life);
        remainingCount > 0;
        remainingCount--
      ) {
        const system = this.#createSystem(kind, random);
        if (kind !== 'cyclone' || this.#isOverWarmSea(system, month)) systems.push(system);
      }
    }
    const peakingStorms = systems.filter(
      ({ kind, strength, age, life }) =>
        age === life >> 1 && strength * this.params.storminess > KINDS[kind].stormAbove,
    );
    const forced = forcedTiles.map((tile) => this.#createForcedCyclone(tile));
    this.saved.systems = [...systems, ...forced];
    return [...peakingStorms, ...forced].map((system) => ({
      tile: getCentreTile(this.grid, system),
      strength: system.strength,
    }));
  }

  /** Writes to `sky` the monthly `skies` interpolated at `yearPhase`, with the pressure systems added. */
  writeSky(skies: Float32Array, sky: Float32Array, yearPhase: number): void {
    const { systems } = this.saved;
    const floatCount = systems.length * SYSTEM_FLOATS;
    if (this.#shapes.length < floatCount) this.#shapes = this.allocateShapes(2 * floatCount);
    const shapes = this.#shapes;
    let index = 0;
    for (const system of systems) {
      const { radius, depthHpa, coreLift, frontLift, extraRainMm } = KINDS[system.kind];
      const intensity = computeIntensity(system) * this.params.storminess;
      shapes[index++] = system.east;
      shapes[index++] = system.latitudeDeg;
      shapes[index++] = radius * this.params.radius_km;
      shapes[index++] = depthHpa * intensity;
      shapes[index++] = coreLift * intensity;
      shapes[index++] = frontLift * intensity;
      shapes[index++] = extraRainMm;
    }
    computeSky(this.cells, skies, sky, yearPhase, shapes, systems.length);
  }

  /**
   * Creates a random pressure system of `kind`. A front or wave is a high or a low with equal probability, so that
   * their anomalies cancel in the long-term mean. A cyclone is always a low.
   */
  #createSystem(kind: PressureSystem['kind'], random: Rng): PressureSystem {
    const hemisphere = random() < 0.5 ? 1 : -1;
    const spread = (random() + random()) / 2;
    const scaledLatitude = { front: 0.8 + 1.7 * spread, wave: 0.8 * random(), cyclone: 0.25 + 0.4 * spread }[kind];
    return {
      kind,
      east: random(),
      latitudeDeg: hemisphere * Math.min(80, scaledLatitude * this.#tropicsDeg),
      northward: kind === 'cyclone' ? 0.6 * hemisphere : 0.4 * (random() - 0.5),
      strength: (kind === 'cyclone' || random() < 0.5 ? 1 : -1) * (0.5 + 0.5 * random()),
      age: 0,
      life: Math.round(KINDS[kind].life * (0.7 + 0.6 * random())),
    };
  }

  /** Creates a cyclone at peak intensity over `tile`. */
  #createForcedCyclone(tile: number): PressureSystem {
    const latitude = getRowLatitudeDeg(this.grid, Math.floor(tile / this.grid.width));
    const east = ((tile % this.grid.width) + 0.5) / this.grid.width;
    return {
      kind: 'cyclone',
      east,
      latitudeDeg: latitude,
      northward: 0.2 * Math.sign(latitude),
      strength: 1,
      age: 6,
      life: 12,
    };
  }

  #isOverWarmSea(system: PressureSystem, month: number): boolean {
    const cell = getCentreTile(COARSE_GRID, system);
    return (
      this.cells.getFloat32Array('landShare')[cell] < 0.5 &&
      this.cells.getFloat32Array('seaC')[cell * MONTHS + month] > MIN_CYCLONE_SEA_C
    );
  }

  #advanceSystem(system: PressureSystem, month: number): PressureSystem {
    const cell = getCentreTile(COARSE_GRID, system);
    const belt = Math.floor(cell / COARSE_GRID.width) * MONTHS + month;
    // The steering winds aloft are more westerly than the surface winds.
    const aloftMs = this.cells.getFloat32Array('beltEastMs')[belt] + (system.kind === 'front' ? 3 : 0);
    const stepDeg = (this.params.weather_pace_km / this.params.radius_km) * (180 / Math.PI);
    // Approximates the cosine of the latitude.
    const parallelScale = 1 - (system.latitudeDeg * system.latitudeDeg) / 8100;
    const east = system.east + (stepDeg * clamp(aloftMs / STEERING_MS, -0.8, 1)) / (360 * Math.max(parallelScale, 0.3));
    const isOverLand = system.kind === 'cyclone' && this.cells.getFloat32Array('landShare')[cell] > 0.5;
    return {
      kind: system.kind,
      east: east - Math.floor(east),
      latitudeDeg: clamp(system.latitudeDeg + stepDeg * system.northward, -85, 85),
      northward: system.northward,
      strength: system.strength * (isOverLand ? LANDFALL_WEAKENING : 1),
      age: system.age + 1,
      life: system.life,
    };
  }
}
