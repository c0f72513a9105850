import type { Biome } from '@shared/content/schemas/biome-schema';
import { toTexel } from '../colors';
import type { SceneData } from '../scene-data';
import { VOID_DEPTH_M } from './land-shape';

const WATER_FLAG = 128;
const SNOW_COLOR = '#f2f6fa';
const UNKNOWN_COLOR = '#8a8a8a';
/**
 * The summit frost intensity (0 to 255) by quantized temperature. Summits are far above the tile's mean height, so
 * frost starts a fifth of the temperature range above freezing.
 */
const FROST_BY_TEMPERATURE = Uint8ClampedArray.from({ length: 256 }, (_, temperature) => (182 - temperature) * 4);

/**
 * Returns the frame's fields for `names`, with a zero-filled array for each missing field, so that per-tile loops need
 * no presence check.
 */
const getFieldsOrZeros = ({ fields, biome }: SceneData['frame'], names: string[]): Uint8Array[] =>
  names.map((name) => fields[name] ?? new Uint8Array(biome.length));

function maskUnexploredTexels(texels: Int32Array, knowledge: SceneData['knowledge'], blank: number): Uint8Array {
  if (knowledge) for (let tile = 0; tile < texels.length; tile++) if (knowledge[tile] === 0) texels[tile] = blank;
  return new Uint8Array(texels.buffer);
}

/**
 * Returns one RGBA texel per tile: the biome colour, with the biome's glow (0 to 127) in the alpha byte, plus
 * `WATER_FLAG` on water.
 */
export function computeGroundTexels({ frame, environment, knowledge }: SceneData): Uint8Array {
  const palette = Int32Array.from(
    environment.biomes,
    ({ color, dressing }) => toTexel(color) | ((dressing.glow * 127) << 24),
  );
  const unknown = toTexel(UNKNOWN_COLOR);
  const { biome } = frame;
  const { waterDepthM } = frame.landform;
  const texels = new Int32Array(biome.length);
  for (let tile = 0; tile < biome.length; tile++) {
    const color = biome[tile] < palette.length ? palette[biome[tile]] : unknown;
    texels[tile] = waterDepthM[tile] > 0 ? color | (WATER_FLAG << 24) : color;
  }
  return maskUnexploredTexels(texels, knowledge, 0);
}

/** Returns each tile's cover colour, with its coverage in the alpha byte. */
export function computeCoverTexels({ frame, environment, knowledge }: SceneData): Uint8Array {
  const { runtimeBiomes } = environment;
  const palette = runtimeBiomes.map(({ color }) => toTexel(color));
  const getFrozenColor = (onWater: boolean): number =>
    toTexel(
      runtimeBiomes.find(({ tags }) => tags.includes('is_frozen') && tags.includes('is_water') === onWater)?.color ??
        SNOW_COLOR,
    );
  const [snowColor, iceColor] = [getFrozenColor(false), getFrozenColor(true)];
  const { cover } = frame;
  const { waterDepthM } = frame.landform;
  const [snow, ice] = getFieldsOrZeros(frame, ['snow', 'sea_ice']);
  const texels = new Int32Array(cover.length);
  for (let tile = 0; tile < texels.length; tile++) {
    const onWater = waterDepthM[tile] > 0;
    const coverage = onWater ? ice[tile] : snow[tile];
    const color =
      cover[tile] > 0 && cover[tile] <= palette.length ? palette[cover[tile] - 1] : onWater ? iceColor : snowColor;
    texels[tile] = color | ((cover[tile] > 0 ? Math.max(coverage, 170) : coverage) << 24);
  }
  return maskUnexploredTexels(texels, knowledge, snowColor);
}

/** Returns four bytes per tile: canopy, summit frost (empty space in the `void` setting), cloud and fire. */
export function computeStateTexels({ frame, environment, knowledge }: SceneData): Uint8Array {
  const [canopy, cloud, fire, temperature] = getFieldsOrZeros(frame, ['canopy_cover', 'cloud', 'fire', 'temperature']);
  const { waterDepthM } = frame.landform;
  const isVoid = environment.look.setting === 'void';
  const freezes = 'snow' in frame.fields && 'temperature' in frame.fields;
  const texels = new Int32Array(frame.biome.length);
  for (let tile = 0; tile < texels.length; tile++) {
    const white = isVoid
      ? waterDepthM[tile] > VOID_DEPTH_M
        ? 255
        : 0
      : freezes
        ? FROST_BY_TEMPERATURE[temperature[tile]]
        : 0;
    texels[tile] = canopy[tile] | (white << 8) | (cloud[tile] << 16) | (fire[tile] << 24);
  }
  return maskUnexploredTexels(texels, knowledge, 0);
}

/**
 * Returns the colour of the most river-like water biome in `biomes`, scored by high minimum flow, low maximum depth and
 * low maximum salinity. Returns a default blue if there is no water biome.
 */
export function getRiverColor(biomes: Biome[]): string {
  const waters = biomes.filter(({ tags }) => tags.includes('is_water'));
  const scoreBiome = ({ climate }: Biome): number =>
    2 * (climate.flow?.[0] ?? 0) - (climate.depth?.[1] ?? 1) - 0.01 * (climate.salinity?.[1] ?? 1);
  return waters.toSorted((a, b) => scoreBiome(b) - scoreBiome(a))[0]?.color ?? '#5aa0c8';
}
