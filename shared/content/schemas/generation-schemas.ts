import Type, { type Static } from 'typebox';
import { CORE_TAGS, type CoreTag } from '../tags/core-tags';
import { Color, FieldRanges, Id, Reference, Fraction } from '../../base/schema/schema-types';

const Count = (description: string, defaultValue: number, minimum: number, maximum: number): Type.TInteger =>
  Type.Integer({ description, default: defaultValue, minimum, maximum });

const Tags = (description: string): Type.TArray<Type.TString> =>
  Type.Array(Reference('tag'), { description, default: [] });

const OnlyFor = <Setting extends Type.TSchema>(onlyFor: string[], setting: Setting): Type.TOptional<Setting> =>
  Type.Optional(Object.assign(setting, { onlyFor })) as Type.TOptional<Setting>;

export const GeneratorSchema = Type.Object(
  {
    kind: Type.Optional(
      Type.Enum(['continents', 'caves', 'ether', 'craters', 'bands'], {
        description: 'What shapes the ground.',
        default: 'continents',
      }),
    ),
    roughness: Type.Optional(Fraction('How ragged coasts, walls and edges are.', 0.5)),
    volcanoes: Type.Optional(
      Count(
        'How many volcanoes there are, if the land has room; in caves, pools of lava. Each adds to the hills and mountains.',
        12,
        0,
        500,
      ),
    ),
    rivers: Type.Optional(
      Fraction(
        'How small a stream may be and still count as a river. 0 gives none, as does a world with no open water.',
        0.5,
      ),
    ),
    plates: OnlyFor(
      ['continents'],
      Count('Continents: how many plates. More give smaller lands and more ranges.', 24, 2, 64),
    ),
    erosion: OnlyFor(
      ['continents', 'ether'],
      Fraction('Continents and ether: how deeply rivers have cut their valleys.', 0.5),
    ),
    chambers: OnlyFor(['caves'], Count('Caves: how many chambers the tunnels join.', 36, 1, 200)),
    openness: OnlyFor(
      ['caves'],
      Fraction('Caves: the share of all tiles that is not solid rock. Tunnels stay open however low it is.', 0.42),
    ),
    islands: OnlyFor(
      ['ether'],
      Count('Ether: how many islands float in the void. Those that touch merge.', 40, 1, 200),
    ),
    craters: OnlyFor(['craters'], Count('Craters: how many impacts.', 160, 0, 2000)),
    bands: OnlyFor(['bands'], Count('Bands: how many belts and zones lie between the poles.', 12, 1, 64)),
    vortices: OnlyFor(['bands'], Count('Bands: how many oval storms.', 7, 0, 64)),
  },
  { description: 'How the relief is made.', default: {}, engineOwned: true },
);

export const TerrainFractionsSchema = Type.Object({
  land: Type.Optional(
    Fraction('The share of all tiles that is land. In caves, solid rock is land and never floods.', 0.36),
  ),
  mountains: Type.Optional(
    Fraction('The share of land that is mountains: an elevation of 0.34 or more. Not in caves.', 0.06),
  ),
  hills: Type.Optional(
    Fraction(
      'The share of land that is hills: an elevation from 0.11 to 0.34. Mountains come first. Not in caves.',
      0.17,
    ),
  ),
  lakes: Type.Optional(
    Fraction(
      'The most lake there is against land; hollows and rain usually allow less. Above 0.05 it also moves land off its share: up, by about 7 points at 0.5, or down in caves.',
      0.02,
    ),
  ),
});

export const PlacementRuleSchema = Type.Object(
  {
    id: Id('The key that an override of this rule uses.'),
    biome: Type.Optional(
      Reference('biome', 'The biome to place. With no ranges, or with only_where_placed, it appears nowhere else.'),
    ),
    portal: Type.Optional(Reference('environment', 'Puts a portal to this environment on each site.')),
    where: Type.Optional(FieldRanges('Only tiles in these ranges are candidates.')),
    on_tags: Type.Optional(Tags('Only tiles whose biome has all of these tags are candidates.')),
    not_on_tags: Type.Optional(Tags('No tile whose biome has one of these tags is a candidate.')),
    count: Type.Optional(Count('How many sites to place.', 1, 0, 100_000)),
    share: Type.Optional(
      Fraction('In place of a count: the share of the land to cover, or of the water if the biome is water.'),
    ),
    radius: Type.Optional(Count('How many tiles the biome spreads from each site, over candidates.', 0, 0, 32)),
    spacing: Type.Optional(Count('The fewest tiles between two sites of this rule.', 0, 0, 128)),
  },
  { engineOwned: true },
);

export const SubstrateSchema = Type.Object({
  id: Id('The key that games see.', 'substrate'),
  name: Type.Optional(Type.String({ description: 'The name that people see. The id, if left out.' })),
  color: Type.Optional(Color('The colour of bare rock or soil.', '#8b8378')),
  where: Type.Optional(FieldRanges('Where it lies. Among substrates that match a tile, the first in the list wins.')),
  on_tags: Type.Optional(
    Type.Array(Type.Enum(Object.keys(CORE_TAGS) as CoreTag[]), {
      description: 'It lies only under biomes that have all of these core tags.',
      default: [],
    }),
  ),
  permeability: Type.Optional(Fraction('How readily rain soaks through to the aquifer.', 0.4)),
  fertility: Type.Optional(Fraction('How well plants grow on it.', 0.5)),
});

export type Generator = Required<Static<typeof GeneratorSchema>>;
export type TerrainFractions = Required<Static<typeof TerrainFractionsSchema>>;
type RawPlacementRule = Static<typeof PlacementRuleSchema>;
export type PlacementRule = RawPlacementRule & Required<Omit<RawPlacementRule, 'biome' | 'portal' | 'share'>>;
export type Substrate = Required<Static<typeof SubstrateSchema>>;
