import Type, { type Static } from 'typebox';

const Count = Type.Integer({ minimum: 0 });

export const ForcedEventsSchema = Type.Array(Type.Object({ turn: Count, kind: Type.String(), tile: Count }));

/** The inputs that a plane does not share with the world that it overlays. */
const LayerSpecSchema = Type.Object({
  /** An environment's id. A `WorldChoice` may also give its directory name, or the id of a world or plane. */
  environment: Type.String(),
  /** The id of one of the pack's maps, or '' for a generated world even where the pack ships a map. */
  map: Type.String(),
  forcedEvents: ForcedEventsSchema,
});

/**
 * Every input that selects one world of a project. RPC requests, the preview's state and Copy Recipe derive their keys
 * from this schema, so a new input needs only a key here and its resolution in `resolve-recipe.ts`.
 */
export const WorldSpecSchema = Type.Object({
  /** The pack id. Undefined in a project that has no pack. */
  pack: Type.Optional(Type.String()),
  ...LayerSpecSchema.properties,
  seed: Type.Integer(),
  width: Count,
  height: Count,
  /** For a plane: the world that it overlays. */
  base: Type.Optional(LayerSpecSchema),
});

export const WorldChoiceSchema = Type.Partial(
  Type.Object({ ...WorldSpecSchema.properties, base: Type.Partial(LayerSpecSchema) }),
);

export type LayerSpec = Static<typeof LayerSpecSchema>;
export type WorldSpec = Static<typeof WorldSpecSchema>;

/** A `WorldSpec` in which any key may be omitted. `completeWorldSpec` supplies the defaults. */
export type WorldChoice = Static<typeof WorldChoiceSchema>;

/** Returns the keys of `source` that belong to a `WorldChoice`, without those whose value is undefined. */
export const pickWorldSpecProperties = (source: WorldChoice): WorldChoice =>
  Object.fromEntries(
    Object.entries(source).filter(([key, value]) => value !== undefined && key in WorldSpecSchema.properties),
  );

/** Formats a `WorldSpec` without its pack and environment, such as "seed 7 · 48×30 · map isle · 1 forced event". */
export function formatWorldSpec({ seed, width, height, map, forcedEvents, base }: WorldSpec): string {
  const eventCount = forcedEvents.length + (base?.forcedEvents.length ?? 0);
  const parts = [
    `seed ${seed}`,
    `${width}×${height}`,
    map && `map ${map}`,
    base?.map && `over map ${base.map}`,
    eventCount > 0 && `${eventCount} forced ${eventCount === 1 ? 'event' : 'events'}`,
  ];
  return parts.filter(Boolean).join(' · ');
}
