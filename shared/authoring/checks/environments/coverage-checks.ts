import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText } from '../../../base/diagnostics/suggest';
import type { ResolvedEnvironment } from '../../../project/environments/resolve-environment';
import type { ContentFile } from '../../../project/files/content-file';
import { analyseCoverage, type CoverageCache, type Gap, type HiddenBiome, type Medium } from './coverage';
import { checkPlacement } from './placement-checks';
import { formatRange } from '../../../engine/classification/descriptions';

const MAX_LISTED_BIOMES = 4;

/** Keyed by the environment's manifest file, whose identity is stable across edits to its biomes. */
const coverageCaches = new WeakMap<ContentFile, CoverageCache>();

function createGapWarning(
  { entry, biomes, environment }: ResolvedEnvironment,
  { medium, ranges, adjacentRange }: Gap,
): Diagnostic {
  const limits = Object.entries(ranges).map(
    ([key, range]) => `${key} is ${range.join(' to ')} (${formatRange(key, range, environment)})`,
  );
  if (!adjacentRange) {
    const hint =
      medium === 'water' ? 'Add one tagged `is_water`, or set `land` to 1' : 'Add one with no `is_water` tag';
    const message = `${quoteText(entry.id)} has ${medium}, but no biome for it. ${hint}.`;
    return entry.manifest.diagnose('warning', 'climate-gap', ['subscribes'], message);
  }
  const message = `No ${medium} biome of ${quoteText(entry.id)} covers tiles where ${limits.join(' and ')}, so they take the nearest. Widen this range, or add a biome.`;
  return biomes[adjacentRange.biome].diagnose('warning', 'climate-gap', ['climate', adjacentRange.key], message);
}

function createHiddenBiomeWarning(
  { entry, biomes }: ResolvedEnvironment,
  { biome, by, impossible }: HiddenBiome,
): Diagnostic {
  const prefix = `${quoteText(biomes[biome].value.id)} can never appear in ${quoteText(entry.id)}`;
  if (impossible) {
    const message = `${prefix}: no tile that it may take has ${quoteText(impossible)} in this range. Change the range, or tag it \`is_water\` if it is water.`;
    return biomes[biome].diagnose('warning', 'hidden-biome', ['climate', impossible], message);
  }
  const names = by.slice(0, MAX_LISTED_BIOMES).map((index) => quoteText(biomes[index].value.id));
  const others = by.length > names.length ? ` and ${by.length - names.length} more` : '';
  const message = `${prefix}: all of its ranges go to ${names.join(', ')}${others}. Raise its priority, or change the ranges.`;
  return biomes[biome].diagnose('warning', 'hidden-biome', ['id'], message);
}

/**
 * Returns warnings for gaps between the biomes' ranges, completely hidden biomes, and biomes that lack a placement
 * rule.
 */
export function checkCoverage(resolved: ResolvedEnvironment): Diagnostic[] {
  const { environment, entry } = resolved;
  if (environment.biomes.length === 0) return [];
  const { land } = environment.terrainFractions;
  const media = (['land', 'water'] satisfies Medium[]).filter((medium) => land !== (medium === 'land' ? 0 : 1));
  const { gaps, hidden, complete } = analyseCoverage(
    environment,
    media,
    coverageCaches.getOrInsert(entry.sources[0].file, {}),
  );
  const placedIds = new Set(environment.placementRules.map(({ biome }) => biome));
  const unreachable = hidden.filter(({ biome }) => !placedIds.has(environment.biomes[biome].id));

  const incompleteMessage = `The search of ${quoteText(entry.id)} for gaps and hidden biomes stopped early, because so many ranges overlap. Mend those listed to see more.`;
  return [
    ...checkPlacement(resolved),
    ...gaps.map((gap) => createGapWarning(resolved, gap)),
    ...unreachable.map((biome) => createHiddenBiomeWarning(resolved, biome)),
    ...(complete ? [] : [entry.manifest.diagnose('warning', 'coverage-incomplete', ['subscribes'], incompleteMessage)]),
  ];
}
