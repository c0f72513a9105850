import { describeField } from '../../../content/fields/field-table';
import { isJsonEqual } from '../../../base/json/json-value';
import type { Range } from '../../../base/schema/schema-types';
import type { Bound } from '../../../engine/classification/bounds';
import { BoxIndex, findUncoveredBox, expandUncoveredBox, overlapsBox, type Box, type SearchBudget } from './boxes';
import { rankBiomes, type BiomeRules, type BiomeCandidate } from '../../../engine/classification/ranking';

export type Medium = 'land' | 'water';

/** A region of field values outside every biome's ranges. */
export interface Gap {
  medium: Medium;
  /** Keyed by the field names that biomes use. An omitted field is unconstrained. */
  ranges: Record<string, Range>;
  /** A biome range that is adjacent to the gap. */
  adjacentRange?: { biome: number; key: string };
}

/** A biome that its ranges can never select for any tile. A placement rule or pin may still place it. */
export interface HiddenBiome {
  biome: number;
  /** The higher-ranked biomes that together cover all of its ranges. */
  by: number[];
  /** Set instead of `by`: the key of a range that no tile of the medium can match, such as a depth on land. */
  impossible?: string;
}

export interface Coverage {
  /** At most `MAX_GAPS_PER_MEDIUM` for each medium. */
  gaps: Gap[];
  hidden: HiddenBiome[];
  /**
   * False if the search stopped at the limit on hidden biomes or on search steps. The listed results are still valid.
   */
  complete: boolean;
}

const MAX_GAPS_PER_MEDIUM = 3;
/** The maximum number of hidden biomes reported per medium. A longer list would obscure other diagnostics. */
const MAX_HIDDEN_PER_MEDIUM = 50;
const MAX_SEARCH_STEPS = 4_000_000;

const FIXED_VALUES: Record<Medium, Map<string, number>> = {
  land: new Map(['depth', 'salinity', 'water_body_size'].map((field) => [field, 0])),
  water: new Map(),
};

/** Groups of fields whose values are in non-decreasing order on every tile. */
const ORDERED_FIELDS = ['temperature', 'moisture'].map((name) => [`${name}_min`, `mean_${name}`, `${name}_max`]);

/** The biome candidates of one medium as boxes, with an axis for each field that any of them reads. */
class RangeSpace {
  readonly axes: Bound[];
  readonly domain: Box;
  readonly possible: { candidate: BiomeCandidate; box: Box }[] = [];
  readonly impossible: HiddenBiome[] = [];
  readonly #axisByField = new Map<string, number>();
  readonly #isIntegerAxis: boolean[];

  constructor(candidates: BiomeCandidate[], medium: Medium) {
    const axes = (this.axes = [] as Bound[]);
    for (const { bounds } of candidates) {
      for (const bound of bounds)
        if (!this.#axisByField.has(bound.field)) this.#axisByField.set(bound.field, axes.push(bound) - 1);
    }
    this.#isIntegerAxis = axes.map(({ field }) => describeField(field).whole ?? false);
    this.domain = axes.flatMap(({ field, domain }, axis) => {
      const fixed = FIXED_VALUES[medium].get(field);
      return fixed === undefined ? this.#widenIntegerRange(axis, domain) : [fixed, fixed];
    });
    for (const candidate of candidates) this.#addCandidate(candidate);
  }

  /** Returns whether `part` contains values that satisfy `ORDERED_FIELDS`. */
  readonly canOccur = (part: Box): boolean =>
    ORDERED_FIELDS.every((fields) => {
      const ends = fields.flatMap((field) => this.#axisByField.get(field) ?? []).map((axis) => 2 * axis);
      return ends.every((lower, index) => ends.slice(index + 1).every((higher) => part[lower] < part[higher + 1]));
    });

  getAxisRange(axis: number, box: Box): Range {
    const inset = this.#isIntegerAxis[axis] ? 0.5 : 0;
    return [box[2 * axis] + inset, box[2 * axis + 1] - inset];
  }

  /** Widens an integer range by 0.5 at each end, so that 0 to 2 and 3 to 5 leave no gap. */
  #widenIntegerRange(axis: number, [low, high]: Range): Range {
    return this.#isIntegerAxis[axis] ? [Math.ceil(low) - 0.5, Math.floor(high) + 0.5] : [low, high];
  }

  #addCandidate(candidate: BiomeCandidate): void {
    const box = [...this.domain];
    for (const { field, key, low, high } of candidate.bounds) {
      const axis = this.#axisByField.get(field)!;
      const [min, max] = this.#widenIntegerRange(axis, [low, high]);
      box[2 * axis] = Math.max(box[2 * axis], min);
      box[2 * axis + 1] = Math.min(box[2 * axis + 1], max);
      if (box[2 * axis] <= box[2 * axis + 1]) continue;
      this.impossible.push({ biome: candidate.index, by: [], impossible: key });
      return;
    }
    this.possible.push({ candidate, box });
  }
}

function describeGap(space: RangeSpace, medium: Medium, hole: Box): Gap {
  const { axes, domain, possible } = space;
  const getAxisFraction = (axis: number): number =>
    (hole[2 * axis + 1] - hole[2 * axis]) / (domain[2 * axis + 1] - domain[2 * axis]);
  const constrainedAxes = [...axes.keys()]
    .filter((axis) => getAxisFraction(axis) < 1)
    .sort((a, b) => getAxisFraction(a) - getAxisFraction(b));
  const ranges = Object.fromEntries(constrainedAxes.map((axis) => [axes[axis].key, space.getAxisRange(axis, hole)]));
  for (const end of constrainedAxes.flatMap((axis) => [2 * axis, 2 * axis + 1])) {
    const extendedHole = hole.with(end, domain[end]);
    const next = possible.find(({ box }) => box[end ^ 1] === hole[end] && overlapsBox(box, extendedHole))?.candidate;
    const key = next?.bounds.find(({ field }) => field === axes[end >> 1].field)?.key;
    if (next && key) return { medium, ranges, adjacentRange: { biome: next.index, key } };
  }
  return { medium, ranges };
}

function findGaps(space: RangeSpace, medium: Medium, budget: SearchBudget): Gap[] {
  const covers = space.possible.map(({ box }) => box);
  const holes: Box[] = [];
  while (holes.length < MAX_GAPS_PER_MEDIUM) {
    const hole = findUncoveredBox(space.domain, [...covers, ...holes], budget, space.canOccur);
    if (!hole) break;
    holes.push(expandUncoveredBox(hole, covers, space.domain));
  }
  return holes.map((hole) => describeGap(space, medium, hole));
}

function findHiddenBiomes({ possible, domain }: RangeSpace, budget: SearchBudget): HiddenBiome[] {
  // The box of a hidden biome lies within the boxes that hide it, so later biomes are tested only against visible
  // biomes.
  const isHidden = possible.map(() => false);
  const index = new BoxIndex(
    possible.map(({ box }) => box),
    domain,
  );
  let hiddenCount = 0;
  return possible.flatMap(({ candidate, box }, rank) => {
    if (budget.steps < 0) return [];
    const containingIndex = index.findFirstContaining(box, rank);
    const earlier = containingIndex < 0 ? [] : [containingIndex];
    if (containingIndex < 0) {
      const centre = box.map((value, end) => (value + box[end ^ 1]) / 2);
      if (index.findFirstContaining(centre, rank) < 0) return [];
      index.some(box, rank, (other) => {
        if (!isHidden[other] && overlapsBox(possible[other].box, box)) earlier.push(other);
        return false;
      });
      if (
        findUncoveredBox(
          box,
          earlier.map((other) => possible[other].box),
          budget,
        ) !== null
      )
        return [];
    }
    isHidden[rank] = true;
    if (++hiddenCount === MAX_HIDDEN_PER_MEDIUM) budget.steps = -1;
    return [{ biome: candidate.index, by: earlier.map((other) => possible[other].candidate.index) }];
  });
}

/** The last search result for each medium, for callers that repeat the analysis after every edit. */
export type CoverageCache = Partial<Record<Medium, { candidates: BiomeCandidate[]; found: Coverage }>>;

const areCandidatesEqual = (left: BiomeCandidate[], right: BiomeCandidate[]): boolean =>
  left.length === right.length &&
  left.every(({ index, bounds }, rank) => index === right[rank].index && isJsonEqual(bounds, right[rank].bounds));

function searchCoverage(candidates: BiomeCandidate[], medium: Medium): Coverage {
  const space = new RangeSpace(candidates, medium);
  const budget = { steps: MAX_SEARCH_STEPS };
  const gaps = findGaps(space, medium, budget);
  return { gaps, hidden: [...space.impossible, ...findHiddenBiomes(space, budget)], complete: budget.steps >= 0 };
}

/**
 * Returns the gaps and hidden biomes of `media`, computed from the ranges in `rules` without generating a world. The
 * result is exhaustive only if its `complete` is true.
 */
export function analyseCoverage(
  rules: BiomeRules,
  media: Medium[] = ['land', 'water'],
  cache: CoverageCache = {},
): Coverage {
  const ranking = rankBiomes(rules);
  const parts = media.map((medium) => {
    const [candidates, last] = [ranking[medium], cache[medium]];
    const found =
      last && areCandidatesEqual(candidates, last.candidates) ? last.found : searchCoverage(candidates, medium);
    cache[medium] = { candidates, found };
    return found;
  });
  return {
    gaps: parts.flatMap(({ gaps }) => gaps),
    hidden: parts.flatMap(({ hidden }) => hidden),
    complete: parts.every(({ complete }) => complete),
  };
}
