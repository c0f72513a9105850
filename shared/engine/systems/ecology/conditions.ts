import type { SystemContext } from '../framework/builtin-system';

/**
 * Sets the scale with which the ecology kernels convert temperature fields to degrees above the environment's freezing
 * point.
 */
export function bindTemperatureScale({ tiles, environment }: SystemContext): void {
  const [coldestC, hottestC] = environment.climate.temperature_range_c;
  tiles.setNumbers({
    coldestC: coldestC - environment.climate.freezing_point_c,
    temperatureSpanC: hottestC - coldestC,
  });
}
