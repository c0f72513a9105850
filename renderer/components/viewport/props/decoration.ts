import type { Biome } from '@shared/content/schemas/biome-schema';
import type { Prop } from '@shared/content/schemas/decoration-schema';
import { getTileCentre, containsPoint, forEachTileInArea, hashTile, type Point } from '@shared/base/hex/hex-layout';
import { toRgbInteger } from '../colors';
import type { SceneData } from '../scene-data';
import type { HeightField } from '../height-field';
import { countTriangles } from './model-geometry';
import { MODELS } from './models';
import { FLOATS_PER_PROP, Placements } from './placements';

/** Levels of detail. Distant levels use fewer, larger props. */
const DETAIL_LEVELS = [
  { fromPixelsPerHex: 64, slots: 14, scale: 0.95, isNear: true },
  { fromPixelsPerHex: 30, slots: 11, scale: 1.05, isNear: true },
  { fromPixelsPerHex: 18, slots: 8, scale: 1.15, isNear: false },
  { fromPixelsPerHex: 10, slots: 5, scale: 1.35, isNear: false },
  { fromPixelsPerHex: 4.5, slots: 3, scale: 1.6, isNear: false },
];

type DetailLevel = (typeof DETAIL_LEVELS)[number];

const GOLDEN_ANGLE = 2.39996;
const CLIMAX_KEY_BY_FIELD = { canopy_cover: 'canopy', undergrowth: 'undergrowth', fungi_network: 'fungi' } as const;

/**
 * Returns a function from a tile index to the fraction of its slots that the prop fills. The fraction is proportional
 * to the field `follows`, and reaches `density` at the biome's `flora_climax` value.
 */
function createDensitySampler(
  { follows, density }: Prop,
  biome: Biome,
  { frame, knowledge }: SceneData,
): (tile: number) => number {
  if (follows === 'none') return () => density;
  const values = frame.fields[follows];
  // If the frame lacks the field, props have full density. In a player's view, which shows only recorded data, they
  // have none.
  if (!values) return () => (knowledge ? 0 : density);
  const climax = 255 * ((follows !== 'reef_health' && biome.flora_climax[CLIMAX_KEY_BY_FIELD[follows]]) || 1);
  return (tile) => density * Math.min(1, values[tile] / climax);
}

function varyColor(color: number, brightness: number, warmth: number): number {
  const scaleChannel = (shift: number, gain: number): number => Math.min(255, ((color >> shift) & 255) * gain) << shift;
  return (
    scaleChannel(16, brightness + warmth) |
    scaleChannel(8, brightness + warmth / 3) |
    scaleChannel(0, brightness - warmth / 2)
  );
}

function scatterProps(data: SceneData, field: HeightField, { slots, scale, isNear }: DetailLevel): Placements {
  const { frame, environment, knowledge } = data;
  const placements = new Placements();
  const maxRockHeight = environment.look.setting === 'cavern' ? 0.05 : 0.5;
  const propsByBiome = environment.biomes.map((biome) =>
    biome.dressing.props
      .filter(({ shape }) => isNear || MODELS[shape].far)
      .map((prop) => ({ ...prop, hex: toRgbInteger(prop.color), fill: createDensitySampler(prop, biome, data) })),
  );
  const canPlaceProp = (point: Point, onWater: boolean): boolean =>
    containsPoint(field.area, point) &&
    (onWater
      ? field.getShore(point) < 0.1
      : field.getShore(point) > 0.16 && field.getRiver(point) < -0.1 * scale && field.getRock(point) < maxRockHeight);

  forEachTileInArea(frame, field.area, (tile) => {
    const props = propsByBiome[frame.biome[tile]];
    if (!props?.length || knowledge?.[tile] === 0) return;
    const centre = getTileCentre(frame, tile);
    const snow = (0.7 * (frame.fields.snow?.[tile] ?? 0)) / 255;
    for (let slot = 0; slot < slots; slot++) {
      const getRandomValue = (salt: number): number => hashTile(tile, 16 * slot + salt);
      const prop = props.find(({ fill }, index) => getRandomValue(index) < fill(tile));
      if (!prop) continue;
      // A golden-angle spiral distributes any number of slots evenly over the tile.
      const angle = slot * GOLDEN_ANGLE + 7 * hashTile(tile, 999) + 0.5 * getRandomValue(4);
      const radius = 0.47 * Math.sqrt((slot + 0.2 + 0.6 * getRandomValue(5)) / slots);
      const point = { x: centre.x + radius * Math.cos(angle), z: centre.z + radius * Math.sin(angle) };
      if (!canPlaceProp(point, frame.landform.waterDepthM[tile] > 0)) continue;
      placements.add(prop.shape, point, field.getHeight(point), {
        color: varyColor(prop.hex, 0.92 + 0.28 * getRandomValue(6), 0.22 * getRandomValue(7) ** 3),
        scale: scale * prop.scale * (0.75 + 0.45 * getRandomValue(8)),
        turn: 7 * getRandomValue(9),
        glow: prop.glow,
        snow,
      });
    }
  });
  return placements;
}

/**
 * Places each biome's props over `field`, at the highest level of detail that `pixelsPerHex` and `maxTriangles` allow.
 * Returns no placements if no level qualifies.
 */
export function placeDecorations(
  data: SceneData,
  field: HeightField,
  pixelsPerHex: number,
  maxTriangles: number,
): { placements: Placements; isNear: boolean } {
  for (const detail of DETAIL_LEVELS.filter(({ fromPixelsPerHex }) => pixelsPerHex >= fromPixelsPerHex)) {
    const placements = scatterProps(data, field, detail);
    let triangles = 0;
    for (const [shape, values] of placements.byShape) {
      const { near, far = near } = MODELS[shape];
      triangles += (values.length / FLOATS_PER_PROP) * countTriangles(detail.isNear ? near : far);
    }
    if (triangles <= maxTriangles) return { placements, isNear: detail.isNear };
  }
  return { placements: new Placements(), isNear: false };
}
