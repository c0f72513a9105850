// Chooses the climate ranges and the priority of a new biome, preferring values with which it is assigned tiles and
// shadows no existing biome.
import type { Biome } from '@shared/content/schemas/biome-schema';
import { toBounds } from '@shared/engine/classification/bounds';
import { analyseCoverage, type Medium } from '@shared/authoring/checks/environments/coverage';
import type { BiomeRules } from '@shared/engine/classification/ranking';
import type { Range } from '@shared/base/schema/schema-types';
import type { WorldFrame } from '@shared/content/worlds/world-frame';
import { matchesTileFilter, sampleTiles } from '../../components/forms/tile-sample';
import { isWaterBiome } from '../../components/biomes/biome-coverage';

/** The fields on which a new biome has ranges, by medium. Their stored values range from 0 to 1. */
export const INITIAL_FIELDS = { land: ['temperature', 'moisture'], water: ['temperature', 'depth'] };

/** The fractions of the points, on each side of the centre, that a range may include, in order of preference. */
const RANGE_FRACTIONS = [0.15, 0.07, 0.03];
const VARIANT_RANGE_FRACTIONS = [0.3, ...RANGE_FRACTIONS];
/** The quantiles of the first field at which a range may be centred, in order of preference. */
const CENTER_QUANTILES = [0.5, 0.3, 0.7, 0.15, 0.85, 0.4, 0.6];
const GRID_SIZE = 15;

export interface ClimatePoint {
  /** The values of `INITIAL_FIELDS`. */
  values: number[];
  biomeId?: string;
}

export interface ClimateSample {
  points: ClimatePoint[];
  selectedPoint?: ClimatePoint;
}

export type InitialClimate = Pick<Biome, 'climate' | 'priority'>;

/** Returns the names of the frame fields that ranges on `INITIAL_FIELDS[medium]` read. */
export const listSampledFields = (medium: Medium): string[] =>
  toBounds(Object.fromEntries(INITIAL_FIELDS[medium].map((name) => [name, [0, 1]]))).map(({ field }) => field);

/** Samples the tiles of `medium`. `biomes` is the list that `frame.biome` indexes. */
export function sampleClimatePoints(
  frame: WorldFrame,
  biomes: Biome[],
  medium: Medium,
  selectedTile?: number,
): ClimateSample {
  const fields = listSampledFields(medium).map((name) => frame.fields[name]);
  if (!fields.every((bytes) => bytes !== undefined)) return { points: [] };
  const readPoint = (tile: number): ClimatePoint => ({
    values: fields.map((bytes) => bytes[tile] / 255),
    biomeId: biomes[frame.biome[tile]]?.id,
  });
  const isSelectionInMedium =
    selectedTile !== undefined && matchesTileFilter(medium, frame.landform.waterDepthM[selectedTile]);
  return {
    points: sampleTiles(frame, medium).map(readPoint),
    selectedPoint: isSelectionInMedium ? readPoint(selectedTile) : undefined,
  };
}

/** Returns evenly spaced points inside the two ranges of `limits`. */
function createGrid(limits: Range[]): ClimatePoint[] {
  const [xs, ys] = limits.map(([min, max]) =>
    Array.from({ length: GRID_SIZE }, (_, index) => min + ((max - min) * (index + 0.5)) / GRID_SIZE),
  );
  return xs.flatMap((x) => ys.map((y) => ({ values: [x, y] })));
}

/** Returns the range, inside `limits`, that includes `fraction` of `sortedValues` on each side of `center`. */
function computeRange(sortedValues: Float64Array, center: number, fraction: number, [min, max]: Range): Range {
  const rank = sortedValues.findLastIndex((value) => value < center) + 1;
  const getQuantile = (offset: number): number =>
    sortedValues[Math.min(sortedValues.length - 1, Math.max(0, Math.round(rank + offset * sortedValues.length)))];
  const clamp = (value: number): number => Math.min(max, Math.max(min, value));
  // One quantization step of margin, then rounded outward to two decimals.
  return [
    clamp(Math.floor((getQuantile(-fraction) - 1 / 255) * 100) / 100),
    clamp(Math.ceil((getQuantile(fraction) + 1 / 255) * 100) / 100),
  ];
}

/** Returns candidate ranges on `INITIAL_FIELDS[medium]` in order of preference: around the selected point first. */
function listCandidateRanges(medium: Medium, sample: ClimateSample, parent?: Biome): Range[][] {
  const limits = INITIAL_FIELDS[medium].map((name): Range => parent?.climate[name] ?? [0, 1]);
  const isEligible = ({ biomeId }: ClimatePoint): boolean => !parent || biomeId === parent.id;
  const points = sample.points.some(isEligible) ? sample.points.filter(isEligible) : createGrid(limits);
  points.sort((a, b) => a.values[0] - b.values[0]);
  const sortedValues = limits.map((_, axis) => Float64Array.from(points, ({ values }) => values[axis]).sort());
  const computeRanges = ({ values }: ClimatePoint, fraction: number): Range[] =>
    limits.map((limit, axis) => computeRange(sortedValues[axis], values[axis], fraction, limit));

  const fractions = parent ? VARIANT_RANGE_FRACTIONS : RANGE_FRACTIONS;
  const centers = CENTER_QUANTILES.map((quantile) => points[Math.floor(quantile * points.length)]);
  const { selectedPoint } = sample;
  return [
    ...(selectedPoint && isEligible(selectedPoint)
      ? fractions.map((fraction) => computeRanges(selectedPoint, fraction))
      : []),
    ...fractions.flatMap((fraction) => centers.map((center) => computeRanges(center, fraction))),
  ];
}

/**
 * Returns the climate ranges and the priority for a new biome of `medium` that competes with the biomes in `rules`. If
 * `parent` is given, the ranges lie within the parent's. If `sample` is empty, because the environment is not
 * displayed, candidates are checked only against the other biomes' ranges.
 */
export function chooseInitialClimate(
  rules: BiomeRules,
  medium: Medium,
  sample: ClimateSample,
  parent?: Biome,
): InitialClimate {
  const competingBiomes = rules.biomes.filter((biome) => isWaterBiome(biome) === (medium === 'water'));
  if (competingBiomes.length === 0) return { climate: {}, priority: 0 };
  const priorityById = new Map(competingBiomes.map(({ id, priority }) => [id, priority]));
  const getPriority = ({ biomeId = '' }: ClimatePoint): number => priorityById.get(biomeId) ?? Infinity;
  const countBiomes = (points: ClimatePoint[]): number => new Set(points.map(({ biomeId }) => biomeId)).size;
  const countHidden = (biomes: Biome[]): number => analyseCoverage({ ...rules, biomes }, [medium]).hidden.length;
  const hiddenCount = countHidden(rules.biomes);

  let fallback: InitialClimate | undefined;
  let candidate!: InitialClimate;
  for (const ranges of listCandidateRanges(medium, sample, parent)) {
    const isInside = ({ values }: ClimatePoint): boolean =>
      ranges.every(([min, max], axis) => min <= values[axis] && values[axis] <= max);
    const insidePriorities = new Set(sample.points.filter(isInside).map(getPriority).filter(Number.isFinite));
    const priority =
      1 + (parent?.priority ?? Math.min(...(insidePriorities.size > 0 ? insidePriorities : priorityById.values())));
    const climate = Object.fromEntries(INITIAL_FIELDS[medium].map((name, axis) => [name, ranges[axis]]));
    candidate = { climate, priority };

    const tags = medium === 'water' ? ['is_water'] : [];
    const biome = { id: '', tags, priority, climate: { ...parent?.climate, ...climate } } as Biome;
    if (countHidden([...rules.biomes, biome]) > hiddenCount) continue;
    const remainingPoints = sample.points.filter((point) => !isInside(point) || getPriority(point) > priority);
    if (countBiomes(remainingPoints) === countBiomes(sample.points)) return candidate;
    fallback ??= candidate;
  }
  return fallback ?? candidate;
}
