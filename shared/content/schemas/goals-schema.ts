import Type, { type Static } from 'typebox';
import { Id, Reference, Fraction } from '../../base/schema/schema-types';

export const MEASURES = [
  'biome_share',
  'tag_share',
  'land_share',
  'field_mean',
  'missing_biomes',
  'population',
  'extinct_species',
] as const;

export type Measure = (typeof MEASURES)[number];

export const GoalSchema = Type.Object(
  {
    id: Id('The key under which a sweep reports this goal.'),
    name: Type.Optional(
      Type.String({ description: 'The intent in your own words. Spelled out for you, if left out.' }),
    ),
    environment: Type.Optional(Reference('environment', "Where it must hold. The first world's, if left out.")),
    measure: Type.Enum(MEASURES, { description: 'What is counted in each world.' }),
    biome: Type.Optional(Reference('biome', 'The biome whose share is measured.')),
    tag: Type.Optional(Reference('tag', 'The tag whose share is measured.')),
    field: Type.Optional(Reference('field', 'The field that is averaged.')),
    species: Type.Optional(Reference('species', 'The species that is counted. All of them, if left out.')),
    of: Type.Optional(
      Type.Enum(['land', 'water', 'all'], {
        description: 'The tiles that a share or a mean is taken over.',
        default: 'land',
      }),
    ),
    min: Type.Optional(Type.Number({ description: 'The least value that meets the goal. Shares run from 0 to 1.' })),
    max: Type.Optional(Type.Number({ description: 'The greatest value that meets the goal.' })),
    turn: Type.Optional(
      Type.Integer({ description: 'The turn on which it is judged.', minimum: 0, maximum: 10_000, default: 0 }),
    ),
    throughout: Type.Optional(
      Type.Boolean({ description: 'Whether it must also hold on every turn before that one.', default: false }),
    ),
    on_seeds: Type.Optional(Fraction('The share of seeds on which it must hold.', 1)),
  },
  { engineOwned: true },
);

type RawGoal = Static<typeof GoalSchema>;

export type Goal = RawGoal & Required<Pick<RawGoal, 'of' | 'turn' | 'throughout' | 'on_seeds'>>;

/** The goal key that names the biome, tag, field or species of each measure. */
export const SUBJECT_KEY: Partial<Record<Measure, 'biome' | 'tag' | 'field' | 'species'>> = {
  biome_share: 'biome',
  tag_share: 'tag',
  field_mean: 'field',
  population: 'species',
};

export const isFractionMeasure = (measure: Measure): boolean => measure.endsWith('_share');

/** Returns whether `measure` is computed over the tiles that the goal's `of` selects. */
export const isTileMeasure = (measure: Measure): boolean =>
  ['biome_share', 'tag_share', 'field_mean'].includes(measure);
