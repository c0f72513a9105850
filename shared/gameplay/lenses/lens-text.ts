import type { ClimateParams } from '../../content/schemas/climate-params-schema';
import { dequantise } from '../../content/fields/field';
import { getFieldKey, isChannelName, PLACEHOLDER } from './lens-fields';
import { getContourInterval, getSourceRamp, getDisplayRange } from './lens-painter';
import type { Alert, Overlay, Ramp } from '../../content/schemas/lens-schema';
import { formatScaledValue, type LensView } from './lens-view';

export interface Legend {
  label: string;
  ramp: Ramp;
  /** The tick labels in physical units, evenly spaced from the start of the ramp to its end. */
  ticks: string[];
}

/**
 * Returns a legend for each data source of `view` that has data. Ticks use the source's `range` or the field's range,
 * never tile values, so they disclose no unobserved data.
 */
export function listLensLegends(view: LensView, ramps: readonly Ramp[], climate: ClimateParams): Legend[] {
  return view.lens.rendering.data_sources.flatMap((source) => {
    const raster = view.read(source.field);
    if (!raster) return [];
    const [min, max] = getDisplayRange(source, raster);
    const fractions = raster.field.whole ? [0, 1] : [0, 0.5, 1];
    return {
      label: raster.field.label + (source.channel === 'a' ? ' (opacity)' : ''),
      ramp: getSourceRamp(view.lens, source, ramps),
      ticks: fractions.map((fraction) => formatScaledValue(raster, min + (max - min) * fraction, climate)),
    };
  });
}

export interface OverlayLegend extends Pick<Overlay, 'type' | 'color'> {
  label: string;
}

/** Returns a legend entry for each overlay of `view` that has data. */
export function listOverlayLegends(view: LensView, climate: ClimateParams): OverlayLegend[] {
  return view.lens.rendering.overlays.flatMap((overlay) => {
    const { type, color, direction_field } = overlay;
    const raster = view.readOrDefault(overlay.field);
    if (!raster) return [];
    const { field, differenceOf = field } = raster;
    if (type !== 'lines' || direction_field !== undefined) return { type, color, label: field.label };
    const step = getContourInterval(overlay, raster);
    return {
      type,
      color,
      label: `Every ${formatScaledValue({ field: { ...field, range: [0, step] }, differenceOf }, step, climate)}`,
    };
  });
}

export const PART_SEPARATOR = '·';

/**
 * Returns the tooltip of `view` for `tile`. A part between `PART_SEPARATOR`s is omitted if one of its placeholders has
 * no value on that tile.
 */
export function formatTileTooltip(view: LensView, tile: number, biomeName: string, climate: ClimateParams): string {
  const sources = view.lens.rendering.data_sources;
  const formatPlaceholder = (name: string): string | undefined => {
    if (name === 'biome') return biomeName;
    const source = sources.find(
      ({ channel, field }) => channel === name || (field && getFieldKey(field) === getFieldKey(name)),
    );
    if (isChannelName(name) && !source) return undefined;
    const raster = view.read(source ? source.field : name);
    const value = view.getTileValue(raster, source?.on ?? 'all', tile);
    return raster && value !== undefined ? formatScaledValue(raster, value, climate) : undefined;
  };
  const format = view.lens.gameplay.tooltip_format || sources.map(({ channel }) => `{${channel}}`).join(PART_SEPARATOR);
  return format
    .split(PART_SEPARATOR)
    .filter((part) => [...part.matchAll(PLACEHOLDER)].every(([, name]) => formatPlaceholder(name) !== undefined))
    .map((part) => part.replace(PLACEHOLDER, (_, name: string) => formatPlaceholder(name) ?? '').trim())
    .join(` ${PART_SEPARATOR} `);
}

/**
 * Returns whether `value` triggers the alert. With both bounds, `above < below` matches values between them; otherwise
 * exceeding either bound matches.
 */
function isAlertTriggered({ above, below }: Alert, value: number): boolean {
  const isAbove = above !== undefined && value > above;
  const isBelow = below !== undefined && value < below;
  return above !== undefined && below !== undefined && above < below ? isAbove && isBelow : isAbove || isBelow;
}

export function listTileAlerts(view: LensView, tile: number): string[] {
  return view.lens.gameplay.alerts.flatMap((alert) => {
    const value = view.getTileValue(view.readOrDefault(alert.field), alert.on, tile);
    return value !== undefined && isAlertTriggered(alert, value) ? alert.message : [];
  });
}

export interface TriggeredAlert {
  message: string;
  count: number;
  /** 1 on each tile that triggers the alert. */
  tiles: Uint8Array;
}

/** Returns the alerts of `view` that at least one tile triggers. */
export function listTriggeredAlerts(view: LensView): TriggeredAlert[] {
  return view.lens.gameplay.alerts.flatMap((alert) => {
    const raster = view.readOrDefault(alert.field);
    if (!raster) return [];
    const isTriggeredByByte = Uint8Array.from(
      { length: 256 },
      (_, byte) => +isAlertTriggered(alert, dequantise(raster.field, byte)),
    );
    const tiles = view.createMask(alert.on, raster);
    let count = 0;
    for (let tile = 0; tile < tiles.length; tile++) count += tiles[tile] &= isTriggeredByByte[raster.bytes[tile]];
    return count > 0 ? { message: alert.message, count, tiles } : [];
  });
}
