import { defineSerialKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import type { Clock } from '../../natura/clock';
import type { BuiltinSystem } from '../framework/builtin-system';
import type { ClimateParams } from '../../../content/schemas/climate-params-schema';
import FITTED from '../../generation/climate-normals/fitted-constants.json';
import {
  clamp,
  computeFourthRoot,
  computeMeanFluxWm2,
  getPlanetParameters,
  computeEffectiveTemperatureK,
} from '../../generation/climate-normals/planet';

const computeRelativeFlux = defineSerialKernel<[yearPhase: number]>('computeRelativeFlux');
const computeSineOfTurns = defineSerialKernel<[turns: number]>('computeSineOfTurns');

const SUN_K = 5772;

export type Starlight = {
  /** The star's luminosity, as a multiple of the Sun's. `radius` is likewise a multiple of the Sun's radius. */
  luminosity: number;
  radius: number;
  /** The star's surface temperature in kelvin. */
  temperature: number;
  /** The stellar flux in W/m² at the planet's current distance. */
  insolation: number;
  distanceAu: number;
  tiltDeg: number;
  /** The uniform warming caused by the change in brightness. */
  evenWarmingC: number;
  /** The additional polar warming caused by the change in tilt. The equator cools by half as much. */
  polarWarmingC: number;
};

interface Planet {
  cells: Tiles;
  params: ClimateParams;
  radiance: number;
  heatReach: number;
}

const computeMean = (values: Float32Array): number => {
  let sum = 0;
  for (let tile = 0; tile < values.length; tile++) sum += values[tile];
  return sum / values.length || 0;
};

function computeStarlight(
  { cells, params, radiance, heatReach }: Planet,
  clock: Clock,
  brightnessOffset: number,
  tiltOffsetDeg: number,
): Starlight {
  const getCycleSine = (periodYears: number): number => computeSineOfTurns(cells, (clock.years() / periodYears) % 1);
  const brightness = Math.max(
    0,
    1 + params.solar_cycle_strength * getCycleSine(params.solar_cycle_years) + brightnessOffset,
  );
  const tiltDeg = clamp(
    params.axial_tilt_deg + params.tilt_cycle_deg * getCycleSine(params.tilt_cycle_years) + tiltOffsetDeg,
    0,
    90,
  );
  const luminosity = params.solar_luminosity * brightness;
  const relativeFlux = computeRelativeFlux(cells, clock.yearPhase());
  // On the main sequence the radius grows about as the fourth root of the luminosity.
  const radius = computeFourthRoot(params.solar_luminosity);

  // Annual insolation shifts toward the poles by 15/16 of the squared sine of the tilt, relative to a mean of 1.
  const computePolarShift = (angleDeg: number): number => {
    const sine = computeSineOfTurns(cells, angleDeg / 360);
    return (15 / 16) * sine * sine;
  };
  const absorbedWm2 = (computeMeanFluxWm2(params) * (1 - params.albedo)) / 4;
  const damping = FITTED.radiativeDamping * radiance;
  const evenWarmingC = (4 * absorbedWm2 * (computeFourthRoot(brightness) - 1)) / damping;
  return {
    luminosity,
    radius,
    temperature: radius > 0 ? SUN_K * computeFourthRoot(luminosity / (radius * radius)) : 0,
    insolation: computeMeanFluxWm2(params) * brightness * relativeFlux,
    distanceAu: params.orbit_au / Math.sqrt(relativeFlux),
    tiltDeg,
    evenWarmingC: Math.max(evenWarmingC, -computeEffectiveTemperatureK(params)),
    polarWarmingC:
      (absorbedWm2 * (computePolarShift(tiltDeg) - computePolarShift(params.axial_tilt_deg))) /
      (damping + 6 * FITTED.polewardMixing * heatReach),
  };
}

/** Simulates the star and the orbit, including the long-period cycles of brightness and axial tilt. */
export const stellar: BuiltinSystem = {
  name: 'stellar',
  domain: 'physical',
  scale: 'cosmic',
  inputs: {
    brightening: "A share added to the star's light: -0.05 dims it by 5%. A field counts by its mean.",
    tilting: 'Degrees added to the tilt of the axis. A field counts by its mean.',
  },
  isEnabled: (environment) => environment.hasClimate,
  start({ environment, generated, clock }) {
    const { radiance, heatReach } = getPlanetParameters(environment.climate);
    const planet = { cells: generated.normals.coarse.cells, params: environment.climate, radiance, heatReach };
    const saved = computeStarlight(planet, clock, 0, 0);
    const coupledInputs = new Set(environment.couplings.filter(({ to }) => to === 'stellar').map(({ as }) => as));
    return {
      saved,
      step(turn) {
        const readMeanInput = (name: string): number =>
          coupledInputs.has(name) ? clamp(computeMean(turn.input(name)), -100, 100) : 0;
        Object.assign(
          saved,
          computeStarlight(planet, turn.clock, readMeanInput('brightening'), readMeanInput('tilting')),
        );
      },
      fields: () => Object.assign({}, saved),
    };
  },
};
