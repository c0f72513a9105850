import type { ClimateParams } from '../../content/schemas/climate-params-schema';
import { assertArgument, createObjectRule } from '../../base/diagnostics/argument-checks';
import { dequantise, type Field, formatValue, getFieldRange, toReal, getFieldUnit } from '../../content/fields/field';
import { describeField } from '../../content/fields/field-table';
import { DIRECTIONS } from '../../base/hex/hex-grid';
import { LENS } from '../../content/worlds/world-arguments';
import type { WorldFrame } from '../../content/worlds/world-frame';
import { listDerivedFields, getFieldKey, isDerivedLens, isDirectionField } from './lens-fields';
import type { DataSource, Lens, Quantization } from '../../content/schemas/lens-schema';

/** Describes how the bytes of a raster map to values. */
export interface Scale {
  field: Field;
  /** Set if the values are differences of this field. They use its unit and scale, but not its offset. */
  differenceOf?: Field;
}

/** One quantity over the map, as one byte per tile. */
export interface FieldRaster extends Scale {
  bytes: Uint8Array;
  /** 0 where there is no value. Omitted if every tile has a value. */
  known?: Uint8Array;
}

/** The data that lenses may read: the true world state for an author, or one player's records. */
export interface ObservationSource {
  frame: WorldFrame;
  read(field: string): FieldRaster | undefined;
  /**
   * Returns the raster that a derived `lens` computes for `field`, or the mean of all its fields if `field` is
   * undefined. Omitted if the source has no history.
   */
  derive?(lens: Lens, field: string | undefined): FieldRaster | undefined;
}

export const createFrameSource = (frame: WorldFrame): ObservationSource => ({
  frame,
  read: (field) =>
    Object.hasOwn(frame.fields, field) ? { field: describeField(field), bytes: frame.fields[field] } : undefined,
});

function quantizeRaster(raster: FieldRaster, { levels, scheme }: Quantization): FieldRaster {
  if (levels === 256 || isDirectionField(raster.field.name)) return raster;
  const maxByte = raster.field.whole ? getFieldRange(raster.field)[1] : 255;
  const power = scheme === 'square_root' ? 2 : 1;
  const table = Uint8Array.from({ length: 256 }, (_, byte) => {
    const level = Math.round(Math.min(1, byte / maxByte) ** (1 / power) * (levels - 1));
    return Math.round((level / (levels - 1)) ** power * maxByte);
  });
  const bytes = raster.bytes.slice();
  for (let tile = 0; tile < bytes.length; tile++) bytes[tile] = table[bytes[tile]];
  return { ...raster, bytes };
}

/**
 * A lens applied to an `ObservationSource`. The lens's layer, legend, tooltip and alerts all read their values through
 * it.
 */
export class LensView {
  private readonly rasters = new Map<string | undefined, FieldRaster | undefined>();

  constructor(
    readonly lens: Lens,
    readonly evidence: ObservationSource,
  ) {
    assertArgument('lens', lens, LENS);
    assertArgument('evidence', evidence, createObjectRule('the result of createFrameSource(frame)', 'frame', 'read'));
  }

  /**
   * Returns the raster of the field `name` with the lens's derivation and quantization applied. If `name` is undefined,
   * returns the mean of a derived lens's fields.
   */
  read(name: string | undefined): FieldRaster | undefined {
    const field = name === undefined ? undefined : getFieldKey(name);
    if (!this.rasters.has(field)) {
      const raster = this.loadRaster(field);
      this.rasters.set(field, raster && quantizeRaster(raster, this.lens.observation.quantization));
    }
    return this.rasters.get(field);
  }

  /** Like `read`, but `name` defaults to the field of the first data source, as it does for overlays and alerts. */
  readOrDefault(name: string | undefined): FieldRaster | undefined {
    return this.read(name ?? this.lens.rendering.data_sources[0]?.field);
  }

  /** Returns a mask with 1 on each tile of the surface `on` where all `rasters` have a value. */
  createMask(on: DataSource['on'], ...rasters: FieldRaster[]): Uint8Array {
    const { waterDepthM } = this.evidence.frame.landform;
    const mask = new Uint8Array(waterDepthM.length).fill(1);
    if (on !== 'all') {
      const isWater = on === 'water';
      for (let tile = 0; tile < mask.length; tile++) mask[tile] = +(waterDepthM[tile] > 0 === isWater);
    }
    for (const { known } of rasters) {
      if (known) for (let tile = 0; tile < mask.length; tile++) mask[tile] &= known[tile];
    }
    return mask;
  }

  /** Returns the value of `raster` on `tile`, or undefined if it has none or the tile is not of the surface `on`. */
  getTileValue(raster: FieldRaster | undefined, on: DataSource['on'], tile: number): number | undefined {
    if (!raster || raster.known?.[tile] === 0) return undefined;
    const isWater = this.evidence.frame.landform.waterDepthM[tile] > 0;
    return on === 'all' || isWater === (on === 'water') ? dequantise(raster.field, raster.bytes[tile]) : undefined;
  }

  private loadRaster(field: string | undefined): FieldRaster | undefined {
    if (field !== undefined && !listDerivedFields(this.lens).includes(field)) return this.evidence.read(field);
    return isDerivedLens(this.lens) ? this.evidence.derive?.(this.lens, field) : undefined;
  }
}

/**
 * Returns `field` or, if `differenceOf` is set, a copy with the unit and physical range of differences of
 * `differenceOf`.
 */
export function toRealUnitField({ field, differenceOf }: Scale, climate: ClimateParams): Field {
  if (!differenceOf) return field;
  const toRealDifference = (value: number): number =>
    toReal(differenceOf, value, climate) - toReal(differenceOf, 0, climate);
  const [min, max] = getFieldRange(field);
  return { ...field, unit: getFieldUnit(differenceOf), real: [toRealDifference(min), toRealDifference(max)] };
}

/** Formats `value` on `scale` in real units: "12.5 °C", "+3 hPa", "north-east". */
export function formatScaledValue(scale: Scale, value: number, climate: ClimateParams): string {
  const field = toRealUnitField(scale, climate);
  if (isDirectionField(field.name) && field.whole && DIRECTIONS[value]) return DIRECTIONS[value];
  const text = formatValue(field, value, climate);
  if (!/[1-9]/.test(text)) return text.replace('-', '');
  return scale.differenceOf && getFieldRange(field)[0] < 0 && value > 0 ? `+${text}` : text;
}
