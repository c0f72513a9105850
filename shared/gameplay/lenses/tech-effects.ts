import { getRecordingGates, listUnlockGates } from './lens-gates';
import type { Lens } from '../../content/schemas/lens-schema';
import type { Gate, MagicTier } from '../../content/schemas/gate';

export interface ResearchEffects {
  /** The fields whose recording gates refer to the research item. */
  records: string[];
  /** The lenses whose unlock gates refer to the research item. */
  reveals: Lens[];
}

/** A tech id or a magic tier. */
type ResearchItem = string | MagicTier;

/** Returns a unique key for `item`. Ids contain no spaces, so a tier's key never equals a tech's. */
export const getResearchKey = (item: ResearchItem): string =>
  typeof item === 'string' ? item : `${item.school} ${item.tier}`;

/** Returns a function from a tech or magic tier to the fields and `lenses` that it unlocks. */
export function createEffectsLookup(lenses: readonly Lens[]): (item: ResearchItem) => ResearchEffects {
  const effects = new Map<string, ResearchEffects>();
  const getOrCreateEffects = (key: string): ResearchEffects =>
    effects.get(key) ?? effects.set(key, { records: [], reveals: [] }).get(key)!;
  const listGateEffects = (gates: Gate[]): ResearchEffects[] => {
    if (gates.includes('innate')) return [];
    const items = gates.flatMap((gate) => (gate === 'innate' ? [] : [gate.tech ?? [], gate.magic ?? []].flat()));
    return [...new Set(items.map(getResearchKey))].map(getOrCreateEffects);
  };
  for (const [field, gates] of getRecordingGates(lenses))
    for (const { records } of listGateEffects(gates)) records.push(field);
  for (const lens of lenses) for (const { reveals } of listGateEffects(listUnlockGates(lens))) reveals.push(lens);
  return (item) => getOrCreateEffects(getResearchKey(item));
}
