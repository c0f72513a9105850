import { UserError } from '../../base/diagnostics/diagnostic';
import type { TiledMap } from './tiled-map';

/** Matches a character that XML 1.0 cannot represent, even as a character reference. */
const INVALID_CHARACTER = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;

function escapeAttribute(value: unknown): string {
  const text = String(typeof value === 'boolean' ? Number(value) : value);
  const [invalid] = INVALID_CHARACTER.exec(text) ?? [];
  if (invalid !== undefined) {
    const codePoint = `U+${invalid.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
    throw new UserError(
      'invalid-character',
      `Nothing was exported: ${JSON.stringify(text)} holds ${codePoint}, which XML cannot store. Remove it, or export a .tmj file.`,
    );
  }
  // A parser replaces a literal tab or line break in an attribute with a space.
  return text.replace(/[&<>"\p{Cc}\u2028]/gu, (character) => `&#${character.charCodeAt(0)};`);
}

function formatElement(name: string, attributes: object, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`);
  const start = `<${name}${pairs.join('')}`;
  return children.length > 0 ? `${start}>\n${children.join('\n')}\n</${name}>` : `${start}/>`;
}

const formatProperties = (properties: TiledMap['properties']): string =>
  formatElement('properties', {}, ...properties.map((property) => formatElement('property', property)));

/** Serializes a map in Tiled's XML format, TMX. */
export function toTmx({ type: _type, properties, tilesets, layers, ...map }: TiledMap): string {
  const tilesetElements = tilesets.map(({ image, imagewidth, imageheight, tiles, ...tileset }) =>
    formatElement(
      'tileset',
      tileset,
      formatElement('image', { source: image, width: imagewidth, height: imageheight }),
      ...tiles.map(({ properties: tileProperties, ...tile }) =>
        formatElement('tile', tile, formatProperties(tileProperties)),
      ),
    ),
  );
  const layerElements = layers.map(({ type: _layerType, data, ...layer }) =>
    formatElement('layer', layer, formatElement('data', { encoding: 'csv' }, data.join(','))),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${formatElement('map', map, formatProperties(properties), ...tilesetElements, ...layerElements)}\n`;
}
