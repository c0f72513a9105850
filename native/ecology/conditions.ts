import { div, maxLanes, mul, mulAdd, offset, oneMinus, linearStep, scale, Slot, sub, Tiles } from '../core';
import { readField } from '../state/rates';

declare const temperature: Slot;
declare const temperature_max: Slot;
declare const moisture: Slot;
declare const mean_moisture: Slot;
declare const snow: Slot;
/**
 * `coldestC` is the temperature in °C at a field value of 0. `temperatureSpanC` is the temperature difference between
 * the field values 0 and 1.
 */
declare const coldestC: Slot;
declare const temperatureSpanC: Slot;

@inline export function readTemperatureC(tiles: Tiles, array: Slot, tile: i32): v128 {
  return mulAdd(readField(tiles, array, tile), tiles.getUniform(temperatureSpanC), tiles.getUniform(coldestC));
}

@inline export function readAirTemperatureC(tiles: Tiles, tile: i32): v128 {
  return readTemperatureC(tiles, temperature, tile);
}

/** Returns the current temperature minus the mean of the tile's warmest month. */
@inline export function computeExcessHeatC(tiles: Tiles, tile: i32): v128 {
  return sub(readAirTemperatureC(tiles, tile), readTemperatureC(tiles, temperature_max, tile));
}

/**
 * Returns the ratio of `moisture` to `mean_moisture`, each offset by 0.05 to avoid division by zero. It is 1 in an
 * average month.
 */
@inline export function computeRelativeMoisture(tiles: Tiles, tile: i32): v128 {
  return div(offset(readField(tiles, moisture, tile), 0.05), offset(readField(tiles, mean_moisture, tile), 0.05));
}

/**
 * Returns a growth factor from 0 (dormant) to 1, from temperature, `moistureRatio` and snow cover. In cold climates,
 * the temperature factor reaches 0.7 when the temperature is within 1 °C of the tile's `temperature_max`.
 */
@inline export function computeGrowthFactor(tiles: Tiles, tile: i32, moistureRatio: v128): v128 {
  const temperatureFactor = maxLanes(linearStep(readAirTemperatureC(tiles, tile), 2, 15), scale(linearStep(computeExcessHeatC(tiles, tile), -7, -1), 0.7));
  const moistureFactor = linearStep(moistureRatio, 0.25, 0.95);
  return mul(mul(temperatureFactor, moistureFactor), oneMinus(scale(readField(tiles, snow, tile), 0.9)));
}
