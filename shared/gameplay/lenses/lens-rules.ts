import { type Traced, getTracedValues } from '../../project/files/traced';
import type { School, Tech } from '../../content/schemas/tech-schema';
import type { Lens } from '../../content/schemas/lens-schema';

/** One pack's lenses, and the techs and magic schools that gate them. */
export interface LensRules {
  lenses: readonly Lens[];
  techs: readonly Tech[];
  schools: readonly School[];
}

export const getLensRules = (pack: {
  lenses: Traced<Lens>[];
  techs: Traced<Tech>[];
  schools: Traced<School>[];
}): LensRules => ({
  lenses: getTracedValues(pack.lenses),
  techs: getTracedValues(pack.techs),
  schools: getTracedValues(pack.schools),
});

/**
 * Returns the group names for the lenses of `pack`: its lens categories, followed by each pack that defines local
 * lenses.
 */
export const listLensGroups = (pack: { lensCategories: string[]; lenses: Traced<Lens>[] }): string[] => [
  ...new Set([...pack.lensCategories, ...pack.lenses.map(({ contributions }) => contributions[0].file.owner)]),
];
