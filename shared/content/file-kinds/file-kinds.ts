import Type, { type TSchema } from 'typebox';
import { ClimateSpecSchema } from '../schemas/biome-schema';
import { ClimateParamsSchema } from '../schemas/climate-params-schema';
import type { EntityKind, EntityScope } from '../entities/entity-kind';
import { ENTITY_KINDS } from '../entities/entity-kinds';
import { listEntityKinds } from '../entities/kind-lookup';
import { ManifestSchema } from '../schemas/manifest-schema';
import { TerrainFractionsSchema } from '../schemas/generation-schemas';
import { getJsonChild, type JsonPath } from '../../base/json/json-value';
import { MapSchema } from '../schemas/map-schema';
import { createGameSchema } from '../schemas/game-schema';
import { PlaytestSchema } from '../schemas/playtest-schema';
import { Dictionary, Reference } from '../../base/schema/schema-types';
import type { Schema } from '../../base/schema/schema-walk';
import { SettingsSchema } from '../schemas/settings-schema';

export interface FileKind {
  title: string;
  /** Path patterns for files of this kind. Each `*` matches one path segment. */
  paths: string[];
  /** For a list file, the schema of its object form. */
  schema: Schema;
  /** For a list file: `{ [listKey]: [...] }`, or the bare array. Its entries merge by id. */
  listKey?: string;
  /** An alternative key that is accepted for the list. */
  otherListKey?: string;
}

const defineFileKind = (title: string, schema: TSchema, ...paths: string[]): FileKind => ({
  title,
  schema: schema as Schema,
  paths,
});

const createListSchema = ({ title, schema }: EntityKind): TSchema =>
  Type.Array(schema as TSchema, { description: `${title}, each with an id.` });

function createListFileKind(kind: EntityKind): FileKind {
  const { title, paths, listKey, otherListKey } = kind;
  const properties = { [listKey]: createListSchema(kind) };
  for (const embedded of ENTITY_KINDS.filter(({ embeddedIn }) => embeddedIn === listKey))
    properties[embedded.listKey] = Type.Optional(createListSchema(embedded));
  return { title, paths, listKey, otherListKey, schema: Type.Object(properties) as Schema };
}

const createListFileKinds = (scope: EntityScope): Record<string, FileKind> =>
  Object.fromEntries(
    listEntityKinds(scope)
      .filter(({ paths }) => paths.length > 0)
      .map((kind) => [kind.listKey, createListFileKind(kind)]),
  );

function createExcludeSchema({ id, namespace, title, scope }: EntityKind): TSchema {
  const description = `${title} to leave out${scope === 'environment' ? ' of every environment' : ''}.`;
  return Type.Optional(Type.Array(Reference(namespace ?? id), { description, default: [] }));
}

const GameSchema = createGameSchema(
  Object.fromEntries(
    ENTITY_KINDS.filter(({ excludable }) => excludable).map((kind) => [kind.listKey, createExcludeSchema(kind)]),
  ),
);

const PackClimateSchema = Type.Object(
  {
    environments: Type.Optional(
      Dictionary(ClimateParamsSchema, {
        description: 'Parameters for one environment each. Those outside this key apply to every environment.',
        keysRefer: 'environment',
      }),
    ),
    ...ClimateParamsSchema.properties,
  },
  { engineOwned: true },
);

/** A key of `FILE_KINDS`. For an entity kind's files, its `listKey`. */
export type FileKindId = string;

/** All file kinds, by id. A path belongs to the first kind that has a matching pattern. */
export const FILE_KINDS: Record<FileKindId, FileKind> = {
  settings: defineFileKind('Project settings', SettingsSchema, 'hexloom.json'),
  manifest: defineFileKind('Environment manifest', ManifestSchema, 'worlds/*/manifest.json'),
  ...createListFileKinds('environment'),
  climate_params: defineFileKind('Climate parameters', ClimateParamsSchema, 'worlds/*/climate_params.json'),
  pack_climate_params: defineFileKind(
    "A pack's climate parameters",
    PackClimateSchema,
    'games/*/data/climate_params.json',
  ),
  climate_spec: defineFileKind(
    'Climate spec',
    ClimateSpecSchema,
    'worlds/*/climate_spec.json',
    'games/*/data/climate_spec.json',
  ),
  terrain_fractions: defineFileKind(
    'Terrain fractions',
    TerrainFractionsSchema,
    'worlds/*/generation/terrain_fractions.json',
  ),
  game: defineFileKind('Game pack', GameSchema, 'games/*/game.json'),
  ...createListFileKinds('pack'),
  playtest: defineFileKind('Playtest', PlaytestSchema, 'games/*/playtests/*.json'),
  map: defineFileKind('Hand-made map', MapSchema, 'games/*/maps/*.json'),
  game_data: defineFileKind("The game's own data", Type.Unknown(), 'games/*/data/**/*.json'),
};

/** Returns the schema of one entry of a list file, or of the entire value of any other file. */
export const getEntrySchema = ({ schema, listKey }: FileKind): Schema =>
  listKey ? schema.properties![listKey].items! : schema;

/** Returns the path of the entry array in `raw`, the parsed text of a list file. */
export function getEntryListPath({ listKey, otherListKey }: FileKind, raw: unknown): JsonPath {
  if (!listKey || Array.isArray(raw)) return [];
  return [otherListKey && !getJsonChild(raw, listKey) && getJsonChild(raw, otherListKey) ? otherListKey : listKey];
}
