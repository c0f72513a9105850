import { getTileCentre, containsPoint, forEachTileInArea, hashTile, type Point } from '@shared/base/hex/hex-layout';
import { describeEvent } from '@shared/content/worlds/event-kinds';
import type { MapEvent, MapMarker } from '@shared/content/worlds/world-frame';
import { toRgbInteger } from '../colors';
import type { SceneData } from '../scene-data';
import type { HeightField } from '../height-field';
import type { Shape } from './models';
import type { Appearance, Placements } from './placements';

const MAX_EVENTS = 60;
const MAX_MARKERS = 400;
const MAX_FIRES = 600;
const HERD_MIN_PIXELS_PER_HEX = 16;
const FIRE_COLOR = 0xff7a24;

/** Places one model of a figure. `offset` is measured from the ground, in multiples of the figure's size. */
type PlaceModel = (
  shape: Shape,
  offset: Partial<Point & { y: number }>,
  appearance: Omit<Appearance, 'turn'> & { turn?: number },
) => void;

function placeEruption(placeModel: PlaceModel): void {
  placeModel('flame', {}, { color: 0xff5a1f, scale: 1.9, glow: 1 });
  [0x4a4342, 0x5b5554, 0x77716f, 0x96918e].forEach((color, level) =>
    placeModel(
      'puff',
      { x: 0.07 * level ** 2, y: 0.5 + 0.33 * level },
      { color, scale: 0.6 + 0.32 * level, turn: 2 * level },
    ),
  );
}

function placeStorm(placeModel: PlaceModel): void {
  placeModel('bolt', {}, { color: 0xffe98a, scale: 0.95, glow: 1 });
  placeModel('puff', { y: 0.85 }, { color: 0x7d889c, scale: 1.25 });
  placeModel('puff', { x: 0.1, y: 1.08, z: -0.15 }, { color: 0xc3cad6, scale: 0.95, turn: 0.7 });
}

function placeIgnition(placeModel: PlaceModel): void {
  placeModel('flame', {}, { color: FIRE_COLOR, scale: 1.4, glow: 1 });
  placeModel('puff', { x: 0.12, y: 0.62 }, { color: 0x6f6a68, scale: 0.42 });
  placeModel('puff', { x: 0.3, y: 0.88 }, { color: 0x9b9794, scale: 0.55, turn: 1 });
}

function placeQuake(placeModel: PlaceModel, color: number): void {
  for (const scale of [0.6, 1.15, 1.7]) placeModel('ring', { y: 0.12 }, { color, scale, glow: 1 });
}

const EVENT_FIGURES = new Map<string, (placeModel: PlaceModel, color: number) => void>(
  Object.entries({ eruption: placeEruption, storm: placeStorm, ignition: placeIgnition, quake: placeQuake }),
);

function placeHerd(placeModel: PlaceModel, { tile, size }: MapMarker, color: number): void {
  for (let animal = 0; animal < 2 + 3 * size; animal++) {
    const [angle, radius] = [2.4 * animal + tile, 0.15 * Math.sqrt(animal)];
    const turn = tile + 0.8 * hashTile(tile, animal);
    placeModel('beast', { x: radius * Math.cos(angle), z: radius * Math.sin(angle) }, { color, scale: 1, turn });
  }
}

/**
 * Adds the frame's events, fires and markers (herds, portals and scouts) to `placements`. Events and markers have a
 * minimum screen size, so that they stay visible when zoomed out.
 */
export function addEventAndMarkerFigures(
  placements: Placements,
  { frame, knowledge }: SceneData,
  field: HeightField,
  pixelsPerHex: number,
): void {
  const isVisible = ({ tile }: { tile: number }): boolean =>
    knowledge?.[tile] !== 0 && containsPoint(field.area, getTileCentre(frame, tile));
  const createModelPlacer = (tile: number, minPixels: number, strength = 1): PlaceModel => {
    const centre = getTileCentre(frame, tile);
    const size = Math.max(1, minPixels / pixelsPerHex) * strength;
    return (shape, { x = 0, y = 0, z = 0 }, appearance) => {
      const point = { x: centre.x + x * size, z: centre.z + z * size };
      const ground = field.getHeight(y > 0 ? centre : point);
      placements.add(shape, point, ground + y * size, {
        turn: 0,
        ...appearance,
        scale: appearance.scale * size,
        isSign: true,
      });
    };
  };

  const isNear = pixelsPerHex >= HERD_MIN_PIXELS_PER_HEX;
  const events = frame.events.filter((event) => isVisible(event) && (isNear || EVENT_FIGURES.has(event.kind)));
  const compareByStrength = (a: MapEvent, b: MapEvent): number => b.strength - a.strength;
  for (const { kind, tile, strength } of events.sort(compareByStrength).slice(0, MAX_EVENTS)) {
    const placeModel = createModelPlacer(tile, isNear ? 34 : 14, 0.8 + 0.5 * strength);
    const color = toRgbInteger(describeEvent(kind).color);
    const figure = EVENT_FIGURES.get(kind);
    if (figure) figure(placeModel, color);
    else placeModel('ring', { y: 0.08 }, { color, scale: 0.8, glow: 0.8 });
  }

  const markers = frame.markers.filter((marker) => isVisible(marker) && (isNear || marker.kind !== 'herd'));
  const compareHerdsLast = (a: MapMarker, b: MapMarker): number =>
    Number(a.kind === 'herd') - Number(b.kind === 'herd');
  for (const marker of markers.sort(compareHerdsLast).slice(0, MAX_MARKERS)) {
    const color = toRgbInteger(marker.color);
    if (marker.kind === 'herd') placeHerd(createModelPlacer(marker.tile, 30), marker, color);
    else
      createModelPlacer(marker.tile, isNear ? 36 : 22)(
        marker.kind === 'portal' ? 'portal' : 'pin',
        {},
        { color, scale: 1, turn: 1.3, glow: 0.6 },
      );
  }

  const { fire } = frame.fields;
  let fireCount = 0;
  if (!fire || !isNear) return;
  forEachTileInArea(frame, field.area, (tile) => {
    if (fire[tile] < 40 || !isVisible({ tile }) || ++fireCount > MAX_FIRES) return;
    for (let flame = 0; flame < 3; flame++) {
      const offset = { x: 0.7 * (hashTile(tile, flame) - 0.5), z: 0.7 * (hashTile(tile, flame + 3) - 0.5) };
      createModelPlacer(tile, 0)('flame', offset, {
        color: FIRE_COLOR,
        scale: 0.5 + fire[tile] / 400,
        turn: flame,
        glow: 1,
      });
    }
  });
}
