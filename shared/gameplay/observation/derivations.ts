import { type Field, getFieldRange } from '../../content/fields/field';
import type { DerivationKind } from '../../content/schemas/lens-schema';
import type { Scale } from '../lenses/lens-view';
import type { StoreShape } from './observation-store';
import type { Column, TurnObservation } from './record';

/** The sentinel for a record that has no derived value. */
export const UNKNOWN = -1;

/**
 * Computes a derived quantity from one field's history. It receives turns in order, so it cannot read future values.
 */
export interface Derivation {
  /** Writes one byte per record of `observation` to `derived`, leaving `UNKNOWN` where the history is too short. */
  deriveTurn(observation: TurnObservation, column: Column, derived: Int16Array): void;
}

/** Rounds `value` and clamps it to 0–255. It avoids `Math.round`, which is slow in the per-record loops. */
export const clampByte = (value: number): number => (value <= 0 ? 0 : value >= 255 ? 255 : (value + 0.5) | 0);

/** Returns the number of seasons per year, at most 12 so that memory does not grow with `turnsPerYear`. */
export const getSeasonCount = ({ turnsPerYear }: StoreShape): number => Math.min(12, turnsPerYear);

export const getSeasonIndex = (turn: number, shape: StoreShape): number =>
  Math.floor(((turn % shape.turnsPerYear) * getSeasonCount(shape)) / shape.turnsPerYear);

/**
 * The number of byte steps in a `cycle` value per byte step of the recorded field. An annual mean has a higher
 * precision than a single record.
 */
const CYCLE_RESOLUTION = 8;

/** Returns the scale for differences of `field`, where the byte `zero` means no difference. */
function createDifferenceScale(field: Field, label: string, zero: number, resolution = 1): Scale {
  const [min, max] = getFieldRange(field);
  const step = (field.whole ? 1 : (max - min) / 255) / resolution;
  return {
    differenceOf: field,
    field: { ...field, label, whole: undefined, range: [-zero * step, (255 - zero) * step] },
  };
}

/** Returns the scale of the bytes that the derivation `kind` produces for `field`. */
export function getDerivedScale(kind: DerivationKind, field: Field): Scale {
  const { name, label, description, system } = field;
  if (kind === 'change') return createDifferenceScale(field, `${label}, change`, 128);
  if (kind === 'swing') return createDifferenceScale(field, `${label}, yearly swing`, 0);
  if (kind === 'cycle') return createDifferenceScale(field, `${label}, past year against usual`, 128, CYCLE_RESOLUTION);
  if (kind === 'forecast') return { field: { ...field, label: `${label}, forecast` } };
  return { field: { name, description, system, label: `${label}, against its best` } };
}

/** Returns a derivation of the difference from each tile's previous record. */
export function createChangeDerivation(shape: StoreShape): Derivation {
  const previous = new Int16Array(shape.width * shape.height).fill(UNKNOWN);
  return {
    deriveTurn({ tiles }, { bytes, stride }, derived) {
      for (let row = 0; row < tiles.length; row++) {
        const value = bytes[row * stride];
        if (previous[tiles[row]] !== UNKNOWN) derived[row] = clampByte(128 + value - previous[tiles[row]]);
        previous[tiles[row]] = value;
      }
    },
  };
}

/**
 * Returns a derivation of the difference between each tile's highest and lowest seasonal means. It requires records for
 * more than half of the seasons.
 */
export function createSwingDerivation(shape: StoreShape): Derivation {
  const seasons = getSeasonCount(shape);
  const means = new Float32Array(shape.width * shape.height * seasons);
  const counts = new Uint16Array(means.length);
  return {
    deriveTurn({ turn, tiles }, { bytes, stride }, derived) {
      const season = getSeasonIndex(turn, shape);
      for (let row = 0; row < tiles.length; row++) {
        const first = tiles[row] * seasons;
        means[first + season] += (bytes[row * stride] - means[first + season]) / ++counts[first + season];
        let observedSeasons = 0;
        let minMean = 255;
        let maxMean = 0;
        for (let index = first; index < first + seasons; index++) {
          if (counts[index] === 0) continue;
          observedSeasons++;
          if (means[index] < minMean) minMean = means[index];
          if (means[index] > maxMean) maxMean = means[index];
        }
        if (observedSeasons * 2 > seasons) derived[row] = clampByte(maxMean - minMean);
      }
    },
  };
}

/**
 * Returns a derivation of each tile's mean anomaly over the past year. Subtracting each season's mean isolates
 * multi-year variation, such as stellar cycles and volcanic winters. A value requires at least two records in more than
 * half of the seasons.
 */
export function createCycleDerivation(shape: StoreShape): Derivation {
  const seasons = getSeasonCount(shape);
  const means = new Float32Array(shape.width * shape.height * seasons);
  const counts = new Uint16Array(means.length);
  const newest = new Uint8Array(means.length);
  const newestTurn = new Int32Array(means.length);
  return {
    deriveTurn({ turn, tiles }, { bytes, stride }, derived) {
      const season = getSeasonIndex(turn, shape);
      for (let row = 0; row < tiles.length; row++) {
        const first = tiles[row] * seasons;
        const currentIndex = first + season;
        newest[currentIndex] = bytes[row * stride];
        newestTurn[currentIndex] = turn;
        means[currentIndex] += (newest[currentIndex] - means[currentIndex]) / ++counts[currentIndex];
        let observedSeasons = 0;
        let anomalySum = 0;
        for (let index = first; index < first + seasons; index++) {
          if (counts[index] < 2 || newestTurn[index] <= turn - shape.turnsPerYear) continue;
          observedSeasons++;
          anomalySum += newest[index] - means[index];
        }
        if (observedSeasons * 2 > seasons)
          derived[row] = clampByte(128 + (CYCLE_RESOLUTION * anomalySum) / observedSeasons);
      }
    },
  };
}

/**
 * Returns a derivation of each value as a fraction of the tile's maximum for the same season, so that winter is not
 * reported as decline.
 */
export function createHealthDerivation(shape: StoreShape, field: Field): Derivation {
  const seasons = getSeasonCount(shape);
  const seasonalMaxima = new Uint8Array(shape.width * shape.height * seasons);
  // A maximum below 5% of the range is too small to give a meaningful ratio.
  const minSeasonalMax = (field.whole ? getFieldRange(field)[1] : 255) / 20;
  return {
    deriveTurn({ turn, tiles }, { bytes, stride }, derived) {
      const season = getSeasonIndex(turn, shape);
      for (let row = 0; row < tiles.length; row++) {
        const index = tiles[row] * seasons + season;
        seasonalMaxima[index] = Math.max(seasonalMaxima[index], bytes[row * stride]);
        if (seasonalMaxima[index] >= minSeasonalMax)
          derived[row] = clampByte((255 * bytes[row * stride]) / seasonalMaxima[index]);
      }
    },
  };
}
