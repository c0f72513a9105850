import Type, { type Static } from 'typebox';
import { Color, Dictionary, Id, Reference } from '../../base/schema/schema-types';
import type { TileCoordinate } from '../../base/hex/hex-paths';

const CoordinateSchema = (description: string): Type.TUnsafe<TileCoordinate> =>
  Type.Unsafe<TileCoordinate>(Type.Array(Type.Integer({ minimum: 0 }), { description, minItems: 2, maxItems: 2 }));

const Count = (description: string, defaultValue: number, minimum: number, maximum: number): Type.TInteger =>
  Type.Integer({ description, default: defaultValue, minimum, maximum });

const Turn = Type.Integer({ description: 'The turn on which it is learnt. Turns count from 1.', minimum: 1 });

export const RouteSchema = Type.Object(
  {
    waypoints: Type.Array(CoordinateSchema('A column and a row.'), { description: 'The hexes to visit, in order.' }),
    patrol: Type.Optional(
      Type.Boolean({ description: 'Whether the scout walks back and forth, or stays at the end.', default: false }),
    ),
  },
  { engineOwned: true },
);

export const PlayerSchema = Type.Object(
  {
    id: Id('The name of this strategy.'),
    color: Type.Optional(Color('Its colour on maps and charts.')),
    start: Type.Optional(CoordinateSchema('The column and row of its home. Inland in a mild latitude, if left out.')),
    scouts: Type.Optional(Count('How many scouts explore by themselves.', 0, 0, 64)),
    routes: Type.Optional(
      Type.Array(RouteSchema, { description: 'One more scout follows each of these.', maxItems: 64, default: [] }),
    ),
    coverage: Type.Optional(
      Type.Number({
        description: 'A fixed share of the map, around its home, that is always in sight.',
        exclusiveMinimum: 0,
        maximum: 1,
      }),
    ),
    sight: Type.Optional(Count('How many hexes a scout or a home sees.', 2, 0, 12)),
    speed: Type.Optional(Count('How many hexes a scout moves in a turn.', 2, 1, 12)),
    research: Type.Optional(
      Dictionary(Turn, {
        description: 'The turn on which each tech is known. Its prerequisites are known by then too.',
        keysRefer: 'tech',
        default: {},
      }),
    ),
    magic: Type.Optional(
      Dictionary(
        Type.Unsafe<Record<string, number>>({
          type: 'object',
          description: 'The turn on which each tier is known.',
          propertyNames: { pattern: '^([1-9]|10)$' },
          additionalProperties: Turn,
        }),
        { description: 'The tiers of magic that it learns, by school.', keysRefer: 'school', default: {} },
      ),
    ),
  },
  { engineOwned: true },
);

/** The keys that are set separately for a plane and for its base world. */
const LayerSchema = Type.Object({
  map: Type.Optional(
    Type.Union([Type.Literal(''), Reference('map')], {
      description:
        'The hand-made map to play on, or "" for a generated world. The one that the pack ships, if left out.',
    }),
  ),
  forced_events: Type.Optional(
    Type.Array(
      Type.Object(
        {
          turn: Type.Integer({ description: 'The turn on which it happens.', minimum: 1 }),
          kind: Type.String({ description: 'The kind of event, such as "eruption" or "storm".' }),
          hex: CoordinateSchema('Its column and row.'),
        },
        { engineOwned: true },
      ),
      { description: 'Events that happen whatever the simulation does.' },
    ),
  ),
});

export const PlaytestSchema = Type.Object(
  {
    description: Type.Optional(Type.String({ description: 'The question that it answers.', default: '' })),
    environment: Type.Optional(Reference('environment', "Where it is played. The pack's first world, if left out.")),
    seed: Type.Optional(Type.Integer({ description: 'The seed of the world.', default: 1 })),
    size: Type.Optional(
      Type.String({ description: 'Columns and rows, such as 128x80.', pattern: '^\\d+[x×X]\\d+$', default: '128x80' }),
    ),
    ...LayerSchema.properties,
    base: Type.Optional(
      Type.Object(LayerSchema.properties, {
        description: 'For a plane: the map and events of the world that it overlays.',
        engineOwned: true,
      }),
    ),
    turns: Type.Optional(Count('How many turns are played.', 150, 1, 2000)),
    players: Type.Array(PlayerSchema, {
      description: 'The strategies to compare. They share a world and never meet.',
      minItems: 1,
      maxItems: 16,
    }),
  },
  { engineOwned: true },
);

export type Route = Required<Static<typeof RouteSchema>>;

type RawPlayer = Static<typeof PlayerSchema>;
type OptionalKeys = 'color' | 'start' | 'coverage';
export type Player = Required<Omit<RawPlayer, OptionalKeys | 'routes'>> &
  Pick<RawPlayer, OptionalKeys> & { routes: Route[] };

export type PlaytestLayer = Static<typeof LayerSchema>;

type PlaytestFile = Static<typeof PlaytestSchema>;
export type Playtest = Omit<PlaytestFile, 'players'> &
  Required<Pick<PlaytestFile, 'description' | 'seed' | 'size' | 'turns'>> & { players: Player[] };

export function getPlaytestSize(playtest: Pick<Playtest, 'size'>): { width: number; height: number } {
  const [width, height] = playtest.size.split(/\D/).map(Number);
  return { width, height };
}
