import Type, { type Static, type TObject, type TProperties } from 'typebox';
import { Dictionary, Id, Reference } from '../../base/schema/schema-types';

const worldAndPlaneProperties = {
  id: Id('The key that the game uses for it.', 'world'),
  name: Type.Optional(Type.String({ description: 'The name that people see.' })),
  environment: Reference('environment', 'The environment that it is made of, by id or folder.'),
};

export const WorldSchema = Type.Object({
  ...worldAndPlaneProperties,
  seed: Type.Optional(Type.Integer({ description: 'The seed to ship.', minimum: 0, maximum: 2 ** 32 - 1 })),
  size: Type.Optional(
    Type.String({
      description: 'The size to ship, in hexes, such as "128x80".',
      examples: ['128x80'],
      pattern: '^[1-9]\\d*x[1-9]\\d*$',
    }),
  ),
  map: Type.Optional(Reference('map', "A hand-made map in the pack's maps/ folder to ship.")),
});

export const PlaneSchema = Type.Object({
  ...worldAndPlaneProperties,
  overlays: Reference('world', 'The world whose coordinates it shares.'),
});

const gameProperties = {
  id: Type.Optional(Id("The name that mods depend on. The folder's name, if left out.")),
  name: Type.Optional(Type.String({ description: 'The name that people see.' })),
  description: Type.Optional(Type.String({ description: 'What the pack is.', widget: 'multiline' })),
  version: Type.Optional(Type.String({ description: 'A semantic version, such as "1.2.0".', default: '0.1.0' })),
  worlds: Type.Optional(
    Type.Array(WorldSchema, { description: 'Places with a map of their own. The first is the default.', default: [] }),
  ),
  planes: Type.Optional(
    Type.Array(PlaneSchema, { description: 'Places laid over a world, hex for hex.', default: [] }),
  ),
  resources: Type.Optional(
    Type.Object(
      {
        lenses: Type.Optional(
          Type.Array(Reference('lens-category'), {
            description: 'The lens categories that it loads. All of them, if left out.',
          }),
        ),
      },
      { description: 'The shared resources that it loads.', default: {} },
    ),
  ),
};

const compatibilityProperties = {
  aliases: Type.Optional(
    Dictionary(Dictionary(Type.String(), { description: 'New ids by old id. An empty one records a removal.' }), {
      description:
        'Ids that have changed since a release, by kind (biomes, lenses, techs, …). Applied to mods, pins and saves.',
      default: {},
    }),
  ),
  dependencies: Type.Optional(
    Dictionary(Type.String(), {
      description: 'Makes this pack a mod: the packs that it builds on, each with a semver range.',
      default: {},
    }),
  ),
};

/**
 * Returns the schema of game.json. `excludeProperties` holds the schema of each list under `excludes`, as derived from
 * the entity-kind registry.
 */
export const createGameSchema = (excludeProperties: TProperties): TObject =>
  Type.Object({
    ...gameProperties,
    excludes: Type.Optional(
      Type.Object(excludeProperties, {
        description: 'What to take away, usually from the pack that this one modifies.',
        default: {},
        engineOwned: true,
      }),
    ),
    ...compatibilityProperties,
  });

type GameFile = Static<TObject<typeof gameProperties & typeof compatibilityProperties>>;

export type World = Static<typeof WorldSchema>;
export type Plane = Static<typeof PlaneSchema>;
export type Game = Required<Omit<GameFile, 'description'>> & {
  description?: string;
  /** The excluded ids, by the `listKey` of each excludable entity kind. */
  excludes: Record<string, string[]>;
};
