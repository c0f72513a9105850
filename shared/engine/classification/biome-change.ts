import type { Range } from '../../base/schema/schema-types';
import type { BiomeRules } from './ranking';
import {
  explainTileClassification,
  roundBoundOutward,
  createSuggestion,
  applySuggestion,
  type Margin,
  type Suggestion,
  type TileValueLookup,
} from './reasoning';

/** The effect of edited rules on a world's tiles. */
export interface EditImpact {
  /** The number of tiles that are classified as a different biome. */
  changedTileCount: number;
  /** The increase in the number of tiles outside every biome's ranges. */
  addedGapCount: number;
  /** True if the counts exclude the effects of the changed biomes on the climate and on placement rules. */
  isEstimate: boolean;
}

/** Edits that reassign one tile to another biome, with their impact on the world. */
export interface BiomeChange extends EditImpact {
  /** The index of the biome that the tile is reassigned to. */
  biome: number;
  /** The edits to apply, at most one per biome. */
  edits: Suggestion[];
}

export interface TileClimate {
  isWater: boolean;
  getValue: TileValueLookup;
}

export const applyBiomeEdits = <Rules extends BiomeRules>(rules: Rules, edits: Suggestion[]): Rules =>
  edits.reduce(applySuggestion, rules);

/**
 * Compares two impacts by `changedTileCount` + `addedGapCount`. Gaps are added because a tile that falls outside all
 * ranges usually keeps its biome through the nearest-biome fallback.
 */
export const compareImpacts = (a: EditImpact, b: EditImpact): number =>
  a.changedTileCount + a.addedGapCount - (b.changedTileCount + b.addedGapCount);

/** Returns the non-empty subranges of `margin` above and below `margin.value`. */
function listNarrowedRanges(margin: Margin): Range[] {
  const ranges: Range[] = [
    [roundBoundOutward(margin, 1), margin.high],
    [margin.low, roundBoundOutward(margin, -1)],
  ];
  return ranges.filter(([low, high]) => low < high);
}

/**
 * Returns the alternative changes that reassign a tile to its second-ranked biome, sorted by ascending `measureImpact`.
 * Each extends that biome's ranges to include the tile. If other biomes still take precedence, a change either narrows
 * one range of each of them or raises the second-ranked biome's priority.
 */
export function listBiomeChanges(
  rules: BiomeRules,
  { isWater, getValue }: TileClimate,
  measureImpact: (editedRules: BiomeRules) => EditImpact,
): BiomeChange[] {
  const { runnerUp } = explainTileClassification(rules, isWater, getValue);
  if (!runnerUp) return [];
  const { biome } = runnerUp;
  const rankCandidates = (candidates: Suggestion[][]): BiomeChange[] =>
    candidates.map((edits) => ({ biome, edits, ...measureImpact(applyBiomeEdits(rules, edits)) })).sort(compareImpacts);

  function narrowWinners(edits: Suggestion[]): Suggestion[] | undefined {
    const { winner } = explainTileClassification(applyBiomeEdits(rules, edits), isWater, getValue);
    if (winner.biome === biome) return edits;
    const candidates = winner.margins.flatMap((margin) =>
      listNarrowedRanges(margin).map((range) => [...edits, { biome: winner.biome, ranges: { [margin.key]: range } }]),
    );
    const smallest = winner.matches ? rankCandidates(candidates).at(0) : undefined;
    return smallest && narrowWinners(smallest.edits);
  }

  const suggestion = createSuggestion(rules, runnerUp, isWater, getValue);
  const { ranges, priority } = suggestion;
  const rangeEdits = priority !== undefined && narrowWinners(Object.keys(ranges).length > 0 ? [{ biome, ranges }] : []);
  // The sort is stable, so for equal impacts the range edits precede the priority increase.
  return rankCandidates([...(rangeEdits ? [rangeEdits] : []), [suggestion]]);
}
