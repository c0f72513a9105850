import Type, { type Static } from 'typebox';
import { Color, Fraction } from '../../base/schema/schema-types';

export const PROP_SHAPES = [
  'broadleaf',
  'conifer',
  'palm',
  'acacia',
  'shrub',
  'grass',
  'reed',
  'cactus',
  'dead_tree',
  'rock',
  'spire',
  'crystal',
  'mushroom',
  'coral',
  'vent',
  'wisp',
] as const;

export const PropSchema = Type.Object(
  {
    shape: Type.Enum(PROP_SHAPES, { description: 'The model that is scattered over the tile.' }),
    color: Type.Optional(Color("The model's main colour.", '#4f7a3a')),
    density: Type.Optional(Fraction('How much of the tile it covers at most.', 0.5)),
    scale: Type.Optional(
      Type.Number({ description: 'Size against the usual one.', minimum: 0.2, maximum: 3, default: 1 }),
    ),
    follows: Type.Optional(
      Type.Enum(['canopy_cover', 'undergrowth', 'fungi_network', 'reef_health', 'none'], {
        description: 'The field that thins it out, so that a burnt forest loses its trees.',
        default: 'none',
      }),
    ),
    glow: Type.Optional(Fraction('How much light it gives off.', 0)),
  },
  { engineOwned: true },
);

export const DecorationSchema = Type.Object(
  {
    props: Type.Optional(
      Type.Array(PropSchema, { description: 'What stands on the ground.', maxItems: 3, default: [] }),
    ),
    glow: Type.Optional(Fraction('How much light the ground gives off, as lava does.', 0)),
  },
  {
    description: 'How the biome looks in the 3D world. It changes nothing in the simulation.',
    default: {},
    engineOwned: true,
  },
);

export const AppearanceSchema = Type.Object(
  {
    setting: Type.Optional(
      Type.Enum(['surface', 'cavern', 'void', 'cloud_deck'], {
        description: 'What surrounds the map: open sky, rock, emptiness or deep cloud.',
        default: 'surface',
      }),
    ),
    sky_color: Type.Optional(Color('The colour of the sky and of distant haze.', '#9cc4e4')),
    sun_color: Type.Optional(Color('The colour of direct light.', '#fff3dd')),
  },
  { description: 'How the environment is lit and framed in the 3D world.', default: {}, engineOwned: true },
);

export type Prop = Required<Static<typeof PropSchema>>;
export type BiomeDecoration = Required<Omit<Static<typeof DecorationSchema>, 'props'>> & { props: Prop[] };
export type EnvironmentAppearance = Required<Static<typeof AppearanceSchema>>;
