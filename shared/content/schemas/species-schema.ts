import Type, { type Static } from 'typebox';
import { Color, FieldRanges, Id, Quantity, Reference } from '../../base/schema/schema-types';

export const SpeciesSchema = Type.Object({
  id: Id('The key under which its population is counted.', 'species'),
  name: Type.Optional(Type.String({ description: 'The name that people see. The id, if left out.' })),
  color: Type.Optional(Color('The colour of its herds on the map.', '#d9b77a')),
  diet: Type.Optional(
    Type.Enum(['plants', 'meat', 'fish'], {
      description: 'What feeds it: the habitat of land, the wildlife of land, or the fish of water.',
      default: 'plants',
    }),
  ),
  habitat: Type.Optional(FieldRanges('Where it can live. Temperature and moisture are annual means.')),
  tags: Type.Optional(
    Type.Array(Reference('tag'), { description: 'It lives only in biomes that have all of these tags.', default: [] }),
  ),
  herd_size: Type.Optional(Quantity('The most animals in a herd, on a tile of full capacity.', 'animals', 200, 2, 1e6)),
  lifespan_years: Type.Optional(Quantity('How long a herd holds together.', 'years', 15, 1, 1000)),
  moves_per_year: Type.Optional(Quantity('How often a herd looks for a better tile.', 'a year', 6, 0, 365)),
});

export type Species = Required<Static<typeof SpeciesSchema>>;
