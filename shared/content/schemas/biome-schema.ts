import Type, { type Static } from 'typebox';
import { DecorationSchema, type BiomeDecoration } from './decoration-schema';
import { Color, Dictionary, FieldRanges, Id, Reference, Fraction, type Range } from '../../base/schema/schema-types';

const Tag = Reference('tag');

const FloraClimaxSchema = Type.Object(
  {
    canopy: Type.Optional(Fraction('Tree cover when fully grown.', 0)),
    undergrowth: Type.Optional(Fraction('Grass and shrub cover when fully grown.', 0)),
    fungi: Type.Optional(Fraction('Density of the fungal network when fully grown.', 0)),
  },
  { description: 'What the vegetation grows toward when it is left alone.', default: {}, engineOwned: true },
);

export const BiomeSchema = Type.Object({
  id: Id(
    'The key that other files, maps and saves use. An entry with the id of an earlier one overrides it field by field.',
    'biome',
  ),
  name: Type.Optional(Type.String({ description: 'The name that people see. The id, if left out.' })),
  description: Type.Optional(Type.String({ description: 'What the place is like.', widget: 'multiline' })),
  extends: Type.Optional(Reference('biome', 'A biome to take every field from that this one does not set.')),
  color: Type.Optional(Color('The colour of the ground on the map.', '#8a8a8a')),
  tags: Type.Optional(
    Type.Array(Tag, {
      description: 'What the engine and the game know about it. Replaces inherited tags.',
      default: [],
    }),
  ),
  tags_add: Type.Optional(Type.Array(Tag, { description: 'Tags to add to the inherited ones.' })),
  tags_remove: Type.Optional(Type.Array(Tag, { description: 'Tags to take from the inherited ones.' })),
  climate: Type.Optional(
    FieldRanges('Where it appears, as ranges over fields. A field with no range may have any value.'),
  ),
  // This key has no default, so that it is absent from the resolved value of a biome that does not set it.
  only_where_placed: Type.Optional(
    Type.Boolean({
      description: 'If true, it appears only where a placement rule or a pin puts it, whatever its ranges.',
    }),
  ),
  priority: Type.Optional(
    Type.Number({
      description: 'Among biomes that match a tile the highest wins, then the narrowest ranges.',
      default: 0,
    }),
  ),
  flora_climax: Type.Optional(FloraClimaxSchema),
  fauna_capacity: Type.Optional(Fraction('How much wildlife a mature tile feeds.', 0)),
  dressing: Type.Optional(DecorationSchema),
  environments: Type.Optional(
    Type.Array(Reference('environment'), {
      description:
        "In a pack only: where this entry applies. By default an override applies wherever its id exists, and a new biome goes to the first world's environment.",
    }),
  ),
});

/** A biome after composition, with all defaults applied. Game-defined keys are preserved. */
export interface Biome {
  id: string;
  name: string;
  description?: string;
  color: string;
  tags: string[];
  climate: Record<string, Range>;
  only_where_placed?: boolean;
  priority: number;
  flora_climax: Required<Static<typeof FloraClimaxSchema>>;
  fauna_capacity: number;
  dressing: BiomeDecoration;
}

export const RuntimeBiomeSchema = Type.Object({
  id: Id('The key that games see while the cover lies on a tile.', 'biome'),
  name: Type.Optional(Type.String({ description: 'The name that people see. The id, if left out.' })),
  color: Type.Optional(Color('The colour of the cover.', '#f2f6fa')),
  tags: Type.Optional(Type.Array(Tag, { description: 'The tags of a covered tile.', default: [] })),
  on_tags: Type.Optional(
    Type.Array(Tag, { description: 'It covers only biomes that have all of these tags.', default: [] }),
  ),
  not_on_tags: Type.Optional(
    Type.Array(Tag, { description: 'It covers no biome that has one of these tags.', default: [] }),
  ),
  when: Type.Optional(
    FieldRanges(
      "It lies while this turn's values are in these ranges. With none, a cover tagged is_frozen follows sea ice if it is also tagged is_water, and snow if not.",
    ),
  ),
});

/** A cover, such as ice or snow, that overlays a tile's base biome. The base biome is retained. */
export type RuntimeBiome = Required<Static<typeof RuntimeBiomeSchema>>;

export const ClimateSpecSchema = Type.Object(
  {
    thresholds: Type.Optional(
      Dictionary(Type.Number(), {
        description:
          'Named numbers that ranges may use in place of an end, so that neighbouring biomes share a boundary.',
        keysRefer: 'threshold',
      }),
    ),
    biomes: Type.Optional(
      Dictionary(FieldRanges('Ranges that replace those of the biome, field by field.'), {
        description: 'Ranges by biome id. They beat the biomes.json of the same folder.',
        keysRefer: 'biome',
      }),
    ),
  },
  { engineOwned: true },
);
