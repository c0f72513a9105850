import type { Biome } from '../../content/schemas/biome-schema';
import { toBounds, isWithinBound, type FieldLookup } from '../classification/bounds';
import type { Tiles } from '../kernels/tiles';
import { listTilesWithin } from '../../base/hex/hex-grid';
import type { WorldRecipe } from '../../content/worlds/recipe';
import type { Portal, TargetResult } from './generated-world';
import type { PlacementRule } from '../../content/schemas/generation-schemas';
import { getKernelStream } from './shapes';

interface PlacementInputs extends Pick<WorldRecipe, 'seed' | 'pins'> {
  environment: { biomes: Pick<Biome, 'id' | 'tags'>[]; placementRules: PlacementRule[] };
}

export interface PlacementResult {
  shares: TargetResult[];
  portals: Portal[];
}

/**
 * Calls `visit` with each tile index below `count`, in a pseudorandom order seeded by `stream`, until it returns false.
 * No index array is allocated.
 */
function visitShuffledTiles(count: number, stream: number, visit: (tile: number) => boolean): void {
  const bits = Math.max(2, 32 - Math.clz32(count - 1));
  const mask = 2 ** bits - 1;
  const scrambleBits = (value: number, salt: number): number => {
    const product = Math.imul(value + salt, 0x7feb352d) & mask;
    return product ^ (product >>> (bits >> 1));
  };
  for (let index = 0; index <= mask; index++) {
    const tile = scrambleBits(scrambleBits(scrambleBits(index, stream), stream >>> 11), stream >>> 21);
    if (tile < count && !visit(tile)) return;
  }
}

function applyRule(
  tiles: Tiles,
  { environment, seed }: PlacementInputs,
  ruleIndex: number,
  getField: FieldLookup,
  landTileCount: number,
): PlacementResult {
  const rule = environment.placementRules[ruleIndex];
  const biomeIndex = environment.biomes.findIndex(({ id }) => id === rule.biome);
  const requiresWater =
    biomeIndex >= 0 ? environment.biomes[biomeIndex].tags.includes('is_water') : rule.on_tags.includes('is_water');
  const isCandidate = createCandidatePredicate(tiles, environment, rule, getField, requiresWater);
  const [biome, fixed, isTooClose] = [
    tiles.getUint16Array('biome'),
    tiles.getUint8Array('fixed'),
    tiles.getUint8Array('marks').fill(0),
  ];
  const surfaceTileCount = requiresWater ? tiles.count - landTileCount : landTileCount;
  const targetTileCount = rule.share === undefined ? Infinity : Math.round(rule.share * surfaceTileCount);
  const hasNoEffect = biomeIndex < 0 && (rule.biome !== undefined || rule.portal === undefined);
  const targetSiteCount = hasNoEffect ? 0 : rule.share === undefined ? rule.count : Infinity;

  const sites: number[] = [];
  let coveredCount = 0;
  // The random stream is derived from `rule.id`, so the order in which this rule visits tiles is independent of the
  // other rules.
  visitShuffledTiles(tiles.count, getKernelStream(seed, `placement ${rule.id}`), (site) => {
    if (sites.length >= targetSiteCount || coveredCount >= targetTileCount) return false;
    if (isTooClose[site] || !isCandidate(site)) return true;
    sites.push(site);
    if (rule.spacing > 1) for (const tile of listTilesWithin(tiles.grid, site, rule.spacing - 1)) isTooClose[tile] = 1;
    if (biomeIndex < 0) coveredCount++;
    else {
      for (const tile of rule.radius > 0 ? listTilesWithin(tiles.grid, site, rule.radius) : [site]) {
        if (coveredCount >= targetTileCount || !isCandidate(tile)) continue;
        biome[tile] = biomeIndex;
        fixed[tile] = 1;
        coveredCount++;
      }
    }
    return true;
  });

  const targetResult: TargetResult =
    rule.share === undefined
      ? { name: rule.id, asked: rule.count, achieved: sites.length, unit: 'count' }
      : { name: rule.id, asked: rule.share, achieved: coveredCount / (surfaceTileCount || 1), unit: 'share' };
  const to = rule.portal;
  return {
    shares: [targetResult],
    portals: to === undefined ? [] : sites.map((tile) => ({ tile, to, rule: rule.id })),
  };
}

/**
 * Returns a predicate for the tiles that `rule` may use. It excludes fixed tiles, and volcanic biomes unless the rule
 * selects them.
 */
function createCandidatePredicate(
  tiles: Tiles,
  { biomes }: PlacementInputs['environment'],
  rule: PlacementRule,
  getField: FieldLookup,
  requiresWater: boolean,
) {
  const [biome, fixed, isWater] = [
    tiles.getUint16Array('biome'),
    tiles.getUint8Array('fixed'),
    tiles.getUint8Array('isWater'),
  ];
  const bounds = toBounds(rule.where).map((bound) => ({ bound, values: getField(bound.field) }));
  const allowsVolcanic =
    rule.on_tags.includes('is_volcanic') || bounds.some(({ bound }) => bound.field === 'volcanism');
  const excludedTags = allowsVolcanic ? rule.not_on_tags : [...rule.not_on_tags, 'is_volcanic'];
  const isBiomeAllowed = biomes.map(
    ({ tags }) => rule.on_tags.every((tag) => tags.includes(tag)) && !excludedTags.some((tag) => tags.includes(tag)),
  );
  return (tile: number): boolean =>
    isWater[tile] === Number(requiresWater) &&
    !fixed[tile] &&
    isBiomeAllowed[biome[tile]] &&
    bounds.every(({ bound, values }) => isWithinBound(bound, values?.[tile] ?? 0));
}

/** Applies the placement rules in order, then the pins, to `biome` and `fixed`. A pin to a missing biome is skipped. */
export function placeBiomes(
  tiles: Tiles,
  recipe: PlacementInputs,
  getField: FieldLookup,
  landTileCount: number,
): PlacementResult {
  const { biomes, placementRules } = recipe.environment;
  const results = placementRules.map((_, ruleIndex) => applyRule(tiles, recipe, ruleIndex, getField, landTileCount));
  const indexById = new Map(biomes.map(({ id }, index) => [id, index]));
  for (const { tile, biome } of recipe.pins ?? []) {
    const index = indexById.get(biome);
    if (index === undefined) continue;
    tiles.getUint16Array('biome')[tile] = index;
    tiles.getUint8Array('fixed')[tile] = 1;
  }
  return { shares: results.flatMap(({ shares }) => shares), portals: results.flatMap(({ portals }) => portals) };
}
