import type { Biome } from '../../../content/schemas/biome-schema';
import { toLocation, type Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText } from '../../../base/diagnostics/suggest';
import type { ResolvedEnvironment } from '../../../project/environments/resolve-environment';
import type { Traced } from '../../../project/files/traced';
import { rankBiomes } from '../../../engine/classification/ranking';

const KEY = 'only_where_placed' satisfies keyof Biome;

/** Returns the replacement text that makes `biome` placed-only, and the location that it replaces. */
function createPlacedOnlyFix(biome: Traced<Biome>): Partial<Diagnostic> {
  const [origin] = biome.listOrigins([KEY]);
  if (origin && !origin.inheritedFrom) return { ...toLocation(origin), replacement: 'true' };
  return { replacement: `${JSON.stringify(biome.value.id)}, "${KEY}": true` };
}

/**
 * Warns about biomes with no ranges, which match every tile of their medium (land or water) and so hide its biomes of
 * lower priority.
 */
function checkUnboundedBiomes({ environment, biomes }: ResolvedEnvironment): Diagnostic[] {
  const { land, water } = rankBiomes(environment);
  return Object.entries({ land, water }).flatMap(([medium, ranked]) =>
    ranked
      .filter(({ bounds, priority }) => bounds.length === 0 && priority > ranked.at(-1)!.priority)
      .map(({ index, priority }) => {
        const biome = biomes[index];
        const message = `${quoteText(biome.value.id)} has no ranges and no placement rule in ${quoteText(environment.id)}, so it takes all ${medium} from the biomes with a priority under ${priority}. Give it ranges, or set ${quoteText(KEY)}.`;
        return { ...biome.diagnose('warning', 'biome-without-ranges', ['id'], message), ...createPlacedOnlyFix(biome) };
      }),
  );
}

function checkPlacedOnlyBiomes({ environment, biomes, pack }: ResolvedEnvironment): Diagnostic[] {
  const placedIds = new Set([
    ...environment.placementRules.map(({ biome }) => biome),
    ...pack.stack.listPackSources('map').flatMap(({ file }) => Object.keys(file.value?.pins ?? {})),
  ]);
  return biomes
    .filter(({ value }) => value[KEY])
    .flatMap((biome) => {
      const { id, climate } = biome.value;
      const diagnostics: Diagnostic[] = [];
      if (!placedIds.has(id)) {
        const message = `${quoteText(id)} appears only where it is placed, and no placement rule of ${quoteText(environment.id)} places it. Add a rule, or add it to the manifest's \`excludes\`.`;
        diagnostics.push(biome.diagnose('warning', 'unplaced-biome', ['id'], message));
      }
      const localRange = Object.keys(climate).find((key) => !biome.findOrigin(['climate', key])?.inheritedFrom);
      if (localRange !== undefined) {
        const message = `The ranges of ${quoteText(id)} have no effect, because ${quoteText(KEY)} is true. Move them to the \`where\` of its placement rule, or set that key to false.`;
        diagnostics.push(biome.diagnose('warning', 'idle-range', ['climate', localRange], message));
      }
      return diagnostics;
    });
}

/** Returns warnings about biomes that depend on placement rules or pins. */
export const checkPlacement = (resolved: ResolvedEnvironment): Diagnostic[] => [
  ...checkUnboundedBiomes(resolved),
  ...checkPlacedOnlyBiomes(resolved),
];
