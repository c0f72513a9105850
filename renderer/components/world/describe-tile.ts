import type { ClimateParams } from '@shared/content/schemas/climate-params-schema';
import { capitalizeId } from '@shared/base/diagnostics/capitalize-id';
import { dequantise, formatValue, fromReal, toReal, type Field } from '@shared/content/fields/field';
import { describeField } from '@shared/content/fields/field-table';
import { describeEvent } from '@shared/content/worlds/event-kinds';
import { getRowLatitudeDeg } from '@shared/base/hex/hex-grid';
import type { WorldFrame } from '@shared/content/worlds/world-frame';
import { formatGroupedNumber } from '../../workspace/formatting';
import type { TileDescription } from '../viewport/scene-data';
import type { WorldSubscription } from './world-subscription.svelte';

const formatMetres = (value: number): string => `${formatGroupedNumber(value)} m`;

/** Formats the column, row and latitude of `tile`, such as "12, 40 · 35°N". */
export function formatTileLocation(frame: WorldFrame, tile: number): string {
  const row = Math.floor(tile / frame.width);
  const latitude = Math.round(getRowLatitudeDeg(frame, row));
  return `${tile % frame.width}, ${row} · ${Math.abs(latitude)}°${latitude < 0 ? 'S' : 'N'}`;
}

/**
 * Dequantizes `byte` to a stored value of `field`, rounded in physical units to the precision that 8 bits can
 * represent.
 */
function dequantizeForDisplay(field: Field, byte: number, climate: ClimateParams): number {
  const [real, next] = [byte, byte + 1].map((quantized) => toReal(field, dequantise(field, quantized), climate));
  const step = Math.min(1, 10 ** Math.ceil(Math.log10(Math.abs(next - real))));
  return step > 0 ? fromReal(field, Math.round(real / step) * step, climate) : dequantise(field, byte);
}

/**
 * Returns the tooltip of `tile`: its biome, cover and values, then the lenses' rows. `exact` values take precedence
 * over the frame's quantized ones.
 */
export function createTileDescription(
  { displayed, paint }: WorldSubscription,
  tile: number,
  exact?: Record<string, number>,
): TileDescription | undefined {
  if (!displayed) return undefined;
  const { frame, environment } = displayed;
  const { climate } = environment;
  const biome = environment.biomes[frame.biome[tile]];
  if (!biome) return undefined;
  const cover = environment.runtimeBiomes[frame.cover[tile] - 1];
  const { heightM, waterDepthM } = frame.landform;
  const lensDescription = paint.describe?.(tile);
  const baseRows = [
    waterDepthM[tile] > 0
      ? { label: 'Depth', value: formatMetres(waterDepthM[tile]) }
      : { label: 'Elevation', value: formatMetres(heightM[tile]) },
    ...['temperature', 'moisture'].flatMap((name) => {
      const field = describeField(name);
      const bytes = frame.fields[name];
      const value = exact?.[name] ?? (bytes && dequantizeForDisplay(field, bytes[tile], climate));
      return value === undefined ? [] : [{ label: field.label, value: formatValue(field, value, climate) }];
    }),
    ...frame.markers
      .filter((marker) => marker.tile === tile)
      .map(({ kind, label }) => ({ label: capitalizeId(kind), value: label })),
  ];
  const events = frame.events.filter((event) => event.tile === tile).map(({ kind }) => describeEvent(kind).label);
  return {
    title: cover ? `${biome.name}, under ${cover.name.toLowerCase()}` : biome.name,
    color: biome.color,
    rows: [
      ...baseRows,
      ...(lensDescription?.rows ?? []).filter(({ label }) => !baseRows.some((row) => row.label === label)),
    ],
    alerts: [...new Set([...events, ...(lensDescription?.alerts ?? [])])],
  };
}
