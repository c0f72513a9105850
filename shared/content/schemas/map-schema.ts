import Type, { type Static } from 'typebox';
import { Dictionary, Reference } from '../../base/schema/schema-types';

export const MapSchema = Type.Object({
  name: Type.Optional(Type.String({ description: "The name that people see. The file's name, if left out." })),
  description: Type.Optional(
    Type.String({ description: 'What the map is, and the source of its relief.', widget: 'multiline' }),
  ),
  environment: Type.Optional(
    Reference('environment', "The environment that it was drawn for. The first world's, if left out."),
  ),
  seed: Type.Optional(
    Type.Integer({
      description: 'Decides what the relief does not: volcanoes, weather, wildlife.',
      minimum: 0,
      maximum: 2 ** 32 - 1,
      default: 1,
    }),
  ),
  size: Type.String({ description: 'Its size in hexes, such as "128x80".', pattern: '^[1-9]\\d*x[1-9]\\d*$' }),
  pins: Type.Optional(
    Dictionary(Type.Array(Type.String({ pattern: '^\\d+,\\d+$' }), { description: 'Hexes, each as "column,row".' }), {
      description: 'Hexes that keep a biome whatever the rules say, by biome id.',
      keysRefer: 'biome',
      default: {},
    }),
  ),
  relief: Type.Optional(
    Type.Array(Type.String(), {
      description:
        'Heights in metres, one string a row from north to south: little-endian 16-bit integers in base64. The seed makes the relief, if left out.',
      minItems: 1,
      widget: 'hidden',
    }),
  ),
});

export type MapFile = Static<typeof MapSchema>;

export const getMapPath = (packDirectory: string, id: string): string => `games/${packDirectory}/maps/${id}.json`;
