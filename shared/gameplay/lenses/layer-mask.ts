import type { Lens } from '../../content/schemas/lens-schema';

export const hasBit = (mask: number, bit: number): boolean => ((mask >>> bit) & 1) === 1;

export const createLayerMask = (bits: readonly number[]): number =>
  bits.reduce((mask, bit) => mask | (1 << bit), 0) >>> 0;

/** Returns the `lenses` that have at least one layer bit set in `mask`. */
export const filterLensesByMask = (lenses: readonly Lens[], mask: number): Lens[] =>
  lenses.filter(({ rendering }) => rendering.layer_bits.some((bit) => hasBit(mask, bit)));

/** Returns `lens` without the data sources and overlays whose `bit` is not set in `mask`. */
export function applyMaskToLens(lens: Lens, mask: number): Lens {
  const isEnabled = ({ bit }: { bit?: number }): boolean => bit === undefined || hasBit(mask, bit);
  const { data_sources, overlays } = lens.rendering;
  if ([...data_sources, ...overlays].every(isEnabled)) return lens;
  // An overlay or alert without a field reads the first data source, even if the mask removes that source.
  const withDefaultField = <Part extends { field?: string }>(part: Part): Part => ({
    field: data_sources[0]?.field,
    ...part,
  });
  return {
    ...lens,
    rendering: {
      ...lens.rendering,
      data_sources: data_sources.filter(isEnabled),
      overlays: overlays.filter(isEnabled).map(withDefaultField),
    },
    gameplay: { ...lens.gameplay, alerts: lens.gameplay.alerts.map(withDefaultField) },
  };
}
