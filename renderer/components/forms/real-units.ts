import type { ClimateParams } from '@shared/content/schemas/climate-params-schema';
import { fromReal, getFieldRange, toReal, getFieldUnit, type Field } from '@shared/content/fields/field';
import { scaleLinear } from 'd3-scale';

/** The bounds, step and conversions that a slider or an axis uses to display a field in its physical unit. */
export interface PhysicalScale {
  min: number;
  max: number;
  step: number;
  unit: string;
  show(stored: number): number;
  /**
   * Converts a displayed value to a stored one, rounded so that files contain no floating-point noise such as
   * 0.6800000000000002.
   */
  store(displayed: number): number;
}

const SLIDER_STEP_COUNT = 160;

export const roundStoredValue = (value: number): number => Number(value.toFixed(5));

/** Returns a round step size that divides the range from `min` to `max` into about `SLIDER_STEP_COUNT` steps. */
export function computeSliderStep(min: number, max: number): number {
  const [first, second] = scaleLinear([min, max], [0, 1]).ticks(SLIDER_STEP_COUNT);
  return Number((second - first).toPrecision(2)) || 1;
}

export function createPhysicalScale(field: Field, climate: ClimateParams): PhysicalScale {
  const [min, max] = getFieldRange(field).map((end) => toReal(field, end, climate));
  const step = field.whole ? 1 : computeSliderStep(min, max);
  return {
    min,
    max,
    step,
    unit: getFieldUnit(field),
    show: (stored) => Number(toReal(field, stored, climate).toFixed(step >= 5 ? 0 : step >= 0.5 ? 1 : 3)),
    store: (displayed) => roundStoredValue(fromReal(field, displayed, climate)),
  };
}
