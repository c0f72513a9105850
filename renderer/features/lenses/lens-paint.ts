import { paintLayer, paintOverlays } from '@shared/gameplay/lenses/lens-painter';
import type { Ramp } from '@shared/content/schemas/lens-schema';
import { listTileAlerts, PART_SEPARATOR, formatTileTooltip } from '@shared/gameplay/lenses/lens-text';
import type { LensView } from '@shared/gameplay/lenses/lens-view';
import type { LensPaint } from '../../components/world/world-subscription.svelte';
import type { LensObservationSource } from './lens-observation-source';

/**
 * Returns the layers, overlays and tooltip rows of the lens stack `views`. Each part of a lens's tooltip is one row.
 */
export const createLensPaint = (
  views: LensView[],
  ramps: readonly Ramp[],
  { frame, environment }: LensObservationSource,
): LensPaint => ({
  layers: views.map((view) => paintLayer(view, ramps)),
  overlays: views.flatMap(paintOverlays),
  describe: (tile) => ({
    rows: views.flatMap((view) =>
      formatTileTooltip(view, tile, environment.biomes[frame.biome[tile]]?.name ?? '', environment.climate)
        .split(PART_SEPARATOR)
        .filter(Boolean)
        .map((part, index) => ({ label: index === 0 ? view.lens.name : '', value: part.trim() })),
    ),
    alerts: views.flatMap((view) => listTileAlerts(view, tile)),
  }),
});
