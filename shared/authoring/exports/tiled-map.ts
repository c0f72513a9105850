import { DIRECTIONS } from '../../base/hex/hex-grid';
import { type BakedWorld, getProvenance } from './baked-world';
import { toRgbaBytes, getRiverColor, computeEdgeRiverSizes } from './tile-colors';
import { drawTileset, HEX, TILESET_COLUMNS } from './tileset';

interface Property {
  name: string;
  type: 'string';
  value: string;
}

/** Tiled's JSON map format. Keys that are not declared here have scalar values, which TMX writes as attributes. */
export interface TiledMap extends Record<string, unknown> {
  properties: Property[];
  tilesets: ({
    image: string;
    imagewidth: number;
    imageheight: number;
    tiles: { id: number; type: string; properties: Property[] }[];
  } & Record<string, unknown>)[];
  layers: ({ data: number[] } & Record<string, unknown>)[];
}

const toProperties = (values: Record<string, string | number>): Property[] =>
  Object.entries(values).map(([name, value]) => ({ name, type: 'string', value: String(value) }));

const quoteCsvField = (text: string): string => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** Returns a bit mask per tile of the edges that a river crosses. It is 0 for water tiles. */
function computeRiverMasks({ frame }: BakedWorld): number[] {
  const spokes = computeEdgeRiverSizes(frame);
  return Array.from(frame.landform.waterDepthM, (depthM, tile) =>
    depthM > 0
      ? 0
      : DIRECTIONS.reduce((bits, _name, direction) => bits | (spokes[tile * 6 + direction] ? 1 << direction : 0), 0),
  );
}

/** Returns a Tiled hex map and its tileset PNG. The map references the PNG as `imageName` in the same directory. */
export function createTiledMap(world: BakedWorld, imageName: string): { map: TiledMap; image: Uint8Array } {
  const { frame, environment } = world;
  const { width, height } = frame;
  const shapeByTile = computeRiverMasks(world);
  const shapes = [...new Set(shapeByTile)].filter(Boolean).sort((a, b) => a - b);
  const water = getRiverColor(frame, environment);
  const tiles = [
    ...[...environment.biomes, ...environment.runtimeBiomes].map(({ id, name, color, tags }) => ({
      type: id,
      color: toRgbaBytes(color),
      values: { biome: id, name, tags: tags.map(quoteCsvField).join(',') },
    })),
    ...shapes.map((bits) => {
      const directions = [...DIRECTIONS.keys()].filter((direction) => bits & (1 << direction));
      return {
        type: 'river-course',
        color: water,
        directions,
        values: { edges: directions.map((direction) => DIRECTIONS[direction]).join(',') },
      };
    }),
  ];
  const image = drawTileset(tiles);

  // Tiled counts tiles from 1, and 0 is an empty cell.
  const firstRiver = tiles.length - shapes.length + 1;
  const layers = {
    Biomes: Array.from(frame.biome, (index) => index + 1),
    Rivers: shapeByTile.map((bits) => bits && firstRiver + shapes.indexOf(bits)),
    Cover: Array.from(frame.cover, (cover) => cover && environment.biomes.length + cover),
  };
  const tileSize = { tilewidth: HEX.width, tileheight: HEX.height };
  const map: TiledMap = {
    ...{ type: 'map', version: '1.8', orientation: 'hexagonal', renderorder: 'right-down', infinite: false },
    ...{ staggeraxis: 'y', staggerindex: 'odd', hexsidelength: HEX.side, width, height, ...tileSize },
    ...{ nextlayerid: Object.keys(layers).length + 1, nextobjectid: 1 },
    properties: toProperties(getProvenance(world)),
    tilesets: [
      {
        ...{ firstgid: 1, name: environment.id, ...tileSize, tilecount: tiles.length, columns: TILESET_COLUMNS },
        ...{ margin: 0, spacing: 0, image: imageName, imagewidth: image.width, imageheight: image.height },
        tiles: tiles.map(({ type, values }, id) => ({ id, type, properties: toProperties(values) })),
      },
    ],
    layers: Object.entries(layers).map(([name, data], index) => ({
      ...{ type: 'tilelayer', id: index + 1, name, x: 0, y: 0, width, height, opacity: 1, visible: index === 0 },
      data,
    })),
  };
  return { map, image: image.png };
}
