import { Floats, Tiles } from '../core';
import { MONTHS } from './cells';

// Köppen-Geiger classification by the criteria of Beck et al. (2018). These constants are indices into `KOPPEN_CLASSES`
// in `shared/engine/generation/climate-normals/koppen.ts`.

const AF = 0, AM = 1, AW = 2, BWH = 3, BSH = 5, CSA = 7, DSA = 16, ET = 28, EF = 29;
const DRY_SUMMER = 0, DRY_WINTER = 1, NO_DRY_SEASON = 2;

@inline function isNorthernSummer(month: i32): bool { return month >= 3 && month < 9; }

/**
 * Returns the Köppen class index for `year`, which contains twelve monthly temperatures in °C followed by twelve
 * monthly precipitation totals in mm.
 */
export function classifyKoppenYear(_tiles: Tiles, year: Floats): i32 {
  const temperatureC = year, rainMm = year.subarray(MONTHS);
  let meanC: f32 = 0, northernSummerC: f32 = 0, coldestC = temperatureC[0], hottestC = temperatureC[0], growingMonths = 0;
  for (let month = 0; month < MONTHS; month++) {
    const celsius = temperatureC[month];
    meanC += celsius / <f32>MONTHS;
    northernSummerC += isNorthernSummer(month) ? celsius : -celsius;
    coldestC = min(coldestC, celsius);
    hottestC = max(hottestC, celsius);
    growingMonths += <i32>(celsius > 10);
  }
  let summerMm: f32 = 0, summerMinMm = f32.MAX_VALUE, summerMaxMm: f32 = 0;
  let winterMm: f32 = 0, winterMinMm = f32.MAX_VALUE, winterMaxMm: f32 = 0;
  for (let month = 0; month < MONTHS; month++) {
    const mm = rainMm[month];
    if (isNorthernSummer(month) == northernSummerC > 0) {
      summerMm += mm;
      summerMinMm = min(summerMinMm, mm);
      summerMaxMm = max(summerMaxMm, mm);
    } else {
      winterMm += mm;
      winterMinMm = min(winterMinMm, mm);
      winterMaxMm = max(winterMaxMm, mm);
    }
  }
  const yearMm = summerMm + winterMm, driestMm = min(summerMinMm, winterMinMm);
  const aridityThresholdMm: f32 = 20 * meanC + <f32>(winterMm > 0.7 * yearMm ? 0 : summerMm > 0.7 * yearMm ? 280 : 140);
  if (yearMm < aridityThresholdMm) return (yearMm < aridityThresholdMm / 2 ? BWH : BSH) + <i32>(meanC < 18);
  if (hottestC <= 10) return hottestC > 0 ? ET : EF;
  if (coldestC >= 18) return driestMm >= 60 ? AF : driestMm >= 100 - yearMm / 25 ? AM : AW;

  const drySummer = summerMinMm < 40 && summerMinMm < winterMaxMm / 3;
  const dryWinter = winterMinMm < summerMaxMm / 10;
  const season = dryWinter && (!drySummer || summerMm > winterMm) ? DRY_WINTER : drySummer ? DRY_SUMMER : NO_DRY_SEASON;
  const summer = hottestC >= 22 ? 0 : growingMonths >= 4 ? 1 : coldestC < -38 ? 3 : 2;
  return coldestC > 0 ? CSA + 3 * season + summer : DSA + 4 * season + summer;
}
