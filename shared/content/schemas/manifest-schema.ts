import Type from 'typebox';
import { RuntimeBiomeSchema } from './biome-schema';
import { AppearanceSchema } from './decoration-schema';
import { GeneratorSchema } from './generation-schemas';
import { Id, Reference } from '../../base/schema/schema-types';

export const CouplingSchema = Type.Object(
  {
    from: Reference('system', 'The system that has the field.'),
    field: Type.String({ description: 'The field to pass on.' }),
    to: Reference('system', 'The system that receives it.'),
    as: Type.String({ description: 'The input that it drives.' }),
  },
  { engineOwned: true },
);

const Switch = (description: string): Type.TBoolean => Type.Boolean({ description, default: true });

export const ManifestSchema = Type.Object({
  id: Type.Optional(Id("The name that packs use for this environment. The folder's name, if left out.", 'environment')),
  name: Type.Optional(Type.String({ description: 'The name that people see.' })),
  description: Type.Optional(Type.String({ description: 'What kind of place this is.', widget: 'multiline' })),
  has_climate: Type.Optional(Switch('Whether sunlight sets temperature and rain. Without it they hold steady.')),
  has_weather: Type.Optional(Switch('Whether pressure systems, cloud and storms move each turn.')),
  has_ecology: Type.Optional(Switch('Whether plants grow and animals live.')),
  subscribes: Type.Optional(
    Type.Array(Reference('collection'), {
      description: 'The biome collections that it draws on. Later ones win.',
      default: [],
    }),
  ),
  excludes: Type.Optional(
    Type.Array(Reference('biome'), { description: 'Biomes of those collections to leave out.', default: [] }),
  ),
  topology: Type.Optional(
    Type.Enum(['cylinder', 'flat', 'torus'], {
      description: 'Which edges join: east and west, none, or both pairs (a torus needs an even height).',
      default: 'cylinder',
    }),
  ),
  generator: Type.Optional(GeneratorSchema),
  look: Type.Optional(AppearanceSchema),
  systems: Type.Optional(
    Type.Array(Reference('system'), {
      description: 'Optional stock systems to run. Scripts in systems/ always run.',
      default: [],
    }),
  ),
  couplings: Type.Optional(
    Type.Array(CouplingSchema, { description: "Wires from one system's field to another's input.", default: [] }),
  ),
  runtime_biomes: Type.Optional(
    Type.Array(RuntimeBiomeSchema, {
      description: 'Covers, as in runtime_biomes.json, which overrides these.',
      widget: 'hidden',
    }),
  ),
});
