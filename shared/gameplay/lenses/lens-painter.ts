import { dequantise, getFieldRange } from '../../content/fields/field';
import type { Range } from '../../base/schema/schema-types';
import { type HexGrid, getNeighbour } from '../../base/hex/hex-grid';
import type { LensLayer, LensOverlay } from './lens-layer';
import { CHANNELS, type DataSource, type Lens, type Overlay, type Ramp } from '../../content/schemas/lens-schema';
import { CHANNEL_RAMPS, getRampTable } from './ramp-colors';
import type { LensView, FieldRaster } from './lens-view';

export function getSourceRamp(lens: Lens, source: DataSource, ramps: readonly Ramp[]): Ramp {
  const id = source.color_ramp ?? (source.channel === 'r' ? lens.rendering.color_ramp : undefined);
  return ramps.find((ramp) => ramp.id === id) ?? CHANNEL_RAMPS[source.channel];
}

export const getDisplayRange = (source: DataSource, raster: FieldRaster): Range =>
  source.range ?? getFieldRange(raster.field);

/** Returns a table that maps each byte value of `raster` to a ramp position from 0 to 255. */
export function computeRampPositions(source: DataSource, raster: FieldRaster): Uint8ClampedArray {
  const [min, max] = getDisplayRange(source, raster);
  return Uint8ClampedArray.from(
    { length: 256 },
    (_, byte) => (255 * (dequantise(raster.field, byte) - min)) / (max - min),
  );
}

/**
 * Composites `ramp` over `colors` on the tiles where `mask` is non-zero. `positions` maps each value in `bytes` to a
 * ramp position.
 */
export function compositeRamp(
  colors: Uint8Array,
  bytes: Uint8Array,
  mask: Uint8Array,
  positions: Uint8ClampedArray,
  ramp: Ramp,
): void {
  const table = getRampTable(ramp);
  const [pixels, palette] = [new Uint32Array(colors.buffer), new Uint32Array(table.buffer)];
  for (let tile = 0; tile < mask.length; tile++) {
    if (mask[tile] === 0) continue;
    if (pixels[tile] === 0) {
      pixels[tile] = palette[positions[bytes[tile]]];
      continue;
    }
    const from = positions[bytes[tile]] * 4;
    const to = tile * 4;
    const sourceAlpha = table[from + 3];
    const backdropAlpha = (colors[to + 3] * (255 - sourceAlpha)) / 255;
    const sourceWeight = backdropAlpha === 0 ? 1 : sourceAlpha / (sourceAlpha + backdropAlpha);
    for (let component = 0; component < 3; component++)
      colors[to + component] += Math.round((table[from + component] - colors[to + component]) * sourceWeight);
    colors[to + 3] = sourceAlpha + backdropAlpha + 0.5;
  }
}

/** Returns the colour layer of `view`. Tiles without a value are transparent. */
export function paintLayer(view: LensView, ramps: readonly Ramp[]): LensLayer {
  const { rendering } = view.lens;
  const colors = new Uint8Array(view.evidence.frame.biome.length * 4);
  const orderedSources = CHANNELS.flatMap((channel) =>
    rendering.data_sources.filter((source) => source.channel === channel),
  );
  for (const source of orderedSources) {
    const raster = view.read(source.field);
    if (!raster) continue;
    const mask = view.createMask(source.on, raster);
    const positions = computeRampPositions(source, raster);
    if (source.channel !== 'a')
      compositeRamp(colors, raster.bytes, mask, positions, getSourceRamp(view.lens, source, ramps));
    else
      for (let tile = 0; tile < mask.length; tile++)
        if (mask[tile]) colors[tile * 4 + 3] *= positions[raster.bytes[tile]] / 255;
  }
  return { colors, blend: rendering.blend_mode, strength: rendering.blend_strength };
}

/**
 * Returns the direction from each tile to its lowest known neighbour, and clears `mask` on tiles that have no lower
 * neighbour.
 */
function computeDownhillDirections(grid: HexGrid, { bytes, known }: FieldRaster, mask: Uint8Array): Uint8Array {
  const directions = new Uint8Array(bytes.length);
  for (let tile = 0; tile < bytes.length; tile++) {
    if (mask[tile] === 0) continue;
    let lowest = bytes[tile];
    for (let direction = 0; direction < 6; direction++) {
      const next = getNeighbour(grid, tile, direction);
      if (next < 0 || known?.[next] === 0 || bytes[next] >= lowest) continue;
      lowest = bytes[next];
      directions[tile] = direction;
    }
    if (lowest === bytes[tile]) mask[tile] = 0;
  }
  return directions;
}

export function getContourInterval({ interval }: Overlay, { field }: FieldRaster): number {
  const [min, max] = getFieldRange(field);
  return interval ?? (max - min) / 16;
}

function paintOverlay(view: LensView, overlay: Overlay): LensOverlay[] {
  const raster = view.readOrDefault(overlay.field);
  const directionRaster = overlay.direction_field === undefined ? undefined : view.read(overlay.direction_field);
  if (!raster || (overlay.direction_field !== undefined && !directionRaster)) return [];
  const mask = view.createMask(overlay.on, raster, directionRaster ?? raster);
  const [min, max] = getFieldRange(raster.field);
  const bytesPerUnit = raster.field.whole ? 1 : 255 / (max - min);
  const direction =
    directionRaster?.bytes ??
    (overlay.type === 'lines' ? undefined : computeDownhillDirections(view.evidence.frame, raster, mask));
  for (let tile = 0; tile < mask.length; tile++) mask[tile] *= 255;
  const interval = Math.max(1, getContourInterval(overlay, raster) * bytesPerUnit);
  return [{ kind: overlay.type, color: overlay.color, magnitude: raster.bytes, direction, mask, interval }];
}

export const paintOverlays = (view: LensView): LensOverlay[] =>
  view.lens.rendering.overlays.flatMap((overlay) => paintOverlay(view, overlay));
