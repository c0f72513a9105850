// Warns about valid values that do not have the effect that their key's name suggests.
import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import type { ResolvedEnvironment } from '../../../project/environments/resolve-environment';

const CODE = 'unexpected-effect';
/**
 * Above this `lakes` fraction, the generated land fraction deviates from `land` by more than about 2 percentage points.
 */
const MAX_ACCURATE_LAKES = 0.1;
/** Below this surface pressure, a real atmosphere holds little vapour. */
const THIN_AIR_BAR = 0.1;
const EARTH_CARBON_DIOXIDE_PPM = 280;

function checkLakes({ terrainFractions }: ResolvedEnvironment): Diagnostic[] {
  const { lakes } = terrainFractions.value;
  if (lakes <= MAX_ACCURATE_LAKES) return [];
  const message = `\`lakes\` is ${lakes}, which is more than the relief has hollows for, so both it and \`land\` will miss their targets. Use ${MAX_ACCURATE_LAKES} or less.`;
  return [terrainFractions.diagnose('warning', CODE, ['lakes'], message)];
}

/**
 * Warns about atmosphere parameters. Setting the key that has the expected effect, to any value, suppresses each
 * warning.
 */
function checkAtmosphere({ climate, environment }: ResolvedEnvironment): Diagnostic[] {
  if (!environment.hasClimate) return [];
  const { carbon_dioxide_ppm, surface_pressure_bar } = climate.value;
  const diagnostics: Diagnostic[] = [];
  if (carbon_dioxide_ppm !== EARTH_CARBON_DIOXIDE_PPM && !climate.findOrigin(['greenhouse_c'])) {
    const message = `\`carbon_dioxide_ppm\` is the baseline that emissions are measured against, so ${carbon_dioxide_ppm} does not warm or cool the planet. Set \`greenhouse_c\` for that.`;
    diagnostics.push(climate.diagnose('warning', CODE, ['carbon_dioxide_ppm'], message));
  }
  if (surface_pressure_bar < THIN_AIR_BAR && !climate.findOrigin(['rainfall_scale'])) {
    const message = `\`surface_pressure_bar\` only sets how far the air carries heat, so it still rains at ${surface_pressure_bar} bar. Set \`rainfall_scale\` too.`;
    diagnostics.push(climate.diagnose('warning', CODE, ['surface_pressure_bar'], message));
  }
  return diagnostics;
}

export const checkParameterEffects = (resolved: ResolvedEnvironment): Diagnostic[] => [
  ...checkLakes(resolved),
  ...checkAtmosphere(resolved),
];
