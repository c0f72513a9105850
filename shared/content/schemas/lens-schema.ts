import Type, { type Static } from 'typebox';
import { Color, Id, Interval, Reference, Fraction } from '../../base/schema/schema-types';
import { GateSchema, RecordingGateSchema } from './gate';
import { Era } from './tech-schema';

export { RampSchema, type Ramp } from './ramp-schema';

export const BLEND_MODES = ['mix', 'multiply', 'screen', 'overlay', 'add'] as const;
export const CHANNELS = ['r', 'g', 'b', 'a'] as const;
export const LAYER_BITS = 32;

const Surface = (description: string): Type.TEnum<['all', 'land', 'water']> =>
  Type.Enum(['all', 'land', 'water'], { description, default: 'all' });

const Bit = (description?: string): Type.TInteger => Type.Integer({ description, minimum: 0, maximum: LAYER_BITS - 1 });

const PartBit = Bit("The one of the lens's layer bits that switches it on. Any of them, if left out.");

export const DataSourceSchema = Type.Object({
  channel: Type.Optional(
    Type.Enum([...CHANNELS], {
      description: "r takes the lens's ramp. g and then b are painted over it. a sets the opacity of all three.",
      default: 'r',
    }),
  ),
  field: Type.Optional(Reference('field', 'The field to show. A derived lens may leave it out to average them all.')),
  color_ramp: Type.Optional(
    Reference('ramp', "This channel's own ramp. Without one, g glows green and b blue as the value rises."),
  ),
  range: Type.Optional(Interval("The values at the ramp's two ends. The field's whole range, if left out.")),
  on: Type.Optional(Surface('The tiles that it colours.')),
  bit: Type.Optional(PartBit),
});

export const OverlaySchema = Type.Object({
  type: Type.Enum(['arrows', 'lines', 'particles'], {
    description: 'Arrows point, lines join equal values, and particles drift.',
  }),
  field: Type.Optional(
    Reference('field', "Sets arrows' length, the lines' values or particles' density. The first source, if left out."),
  ),
  direction_field: Type.Optional(
    Reference('field', 'Gives the direction, from 0 to 5. Without it, things run from high values to low.'),
  ),
  interval: Type.Optional(
    Type.Number({
      description: 'The step in value between two lines. A sixteenth of the range, if left out.',
      exclusiveMinimum: 0,
    }),
  ),
  color: Type.Optional(Color('The colour that it is drawn in.', '#ffffff')),
  on: Type.Optional(Surface('The tiles that it is drawn on.')),
  bit: Type.Optional(PartBit),
});

export const RenderingSchema = Type.Object(
  {
    layer_bits: Type.Optional(
      Type.Array(Bit(), {
        description: "The bits of the game's layer mask that switch it on. No two lenses of a pack may share one.",
        default: [],
      }),
    ),
    blend_mode: Type.Optional(
      Type.Enum([...BLEND_MODES], { description: 'How its colour meets what lies under it.', default: 'mix' }),
    ),
    blend_strength: Type.Optional(Fraction('How strongly it shows.', 0.8)),
    color_ramp: Type.Optional(Reference('ramp', 'The colours of the r channel.')),
    data_sources: Type.Optional(
      Type.Array(DataSourceSchema, { description: 'The fields that colour the map.', maxItems: 4, default: [] }),
    ),
    overlays: Type.Optional(
      Type.Array(OverlaySchema, { description: 'Marks drawn over the colour.', maxItems: 4, default: [] }),
    ),
  },
  { description: 'How it looks on the map.', default: {} },
);

export const QuantizationSchema = Type.Object(
  {
    levels: Type.Optional(
      Type.Integer({ description: 'How many values it tells apart.', minimum: 2, maximum: 256, default: 256 }),
    ),
    scheme: Type.Optional(
      Type.Enum(['linear', 'square_root'], {
        description: 'Whether the levels are evenly spaced, or finer at the low end.',
        default: 'linear',
      }),
    ),
  },
  {
    description: 'How finely its map, tooltip and alerts read a value. Records keep full resolution.',
    default: {},
    engineOwned: true,
  },
);

export const ObservationSchema = Type.Object(
  {
    recording_gate: Type.Optional(
      RecordingGateSchema('When recording starts: one gate, or a map from each field to its gate.', 'innate'),
    ),
    recording_gate_alt: Type.Optional(RecordingGateSchema('Another way to start recording.')),
    fields_recorded: Type.Optional(
      Type.Array(Reference('field'), { description: 'What is written down for each tile in sight.', default: [] }),
    ),
    derived_from: Type.Optional(
      Type.Array(Reference('field'), {
        description: "Fields that it works out from the player's history instead of showing as recorded.",
        default: [],
      }),
    ),
    derivation: Type.Optional(
      Type.Enum(['change', 'forecast', 'swing', 'cycle', 'health'], {
        description:
          'What it works out: the change since the last record, a forecast, the yearly swing, the past year against the usual one, or the share of the best on record.',
        default: 'change',
      }),
    ),
    quantization: Type.Optional(QuantizationSchema),
  },
  { description: 'What players record, and from when.', default: {} },
);

export const AlertSchema = Type.Object({
  field: Type.Optional(Reference('field', 'The field to watch. The first source, if left out.')),
  above: Type.Optional(Type.Number({ description: 'Raised when the value is greater than this.' })),
  below: Type.Optional(Type.Number({ description: 'Raised when the value is less than this.' })),
  on: Type.Optional(Surface('The tiles that it watches.')),
  message: Type.String({ description: 'What the player is told.' }),
});

const Turns = (description: string, defaultValue: number, minimum: number, maximum: number): Type.TInteger =>
  Type.Integer({ description, unit: 'turns', default: defaultValue, minimum, maximum });

export const ForecastSchema = Type.Object(
  {
    horizon_turns: Type.Optional(Turns('How far ahead it looks.', 1, 1, 12)),
    history_turns: Type.Optional(Turns('How far back it learns from.', 120, 2, 1000)),
    min_history_turns: Type.Optional(Turns('The records that a tile needs before it gets a forecast.', 2, 1, 1000)),
  },
  { description: 'Used when the derivation is a forecast.', default: {}, engineOwned: true },
);

export const GameplaySchema = Type.Object(
  {
    tooltip_format: Type.Optional(
      Type.String({
        description:
          'What a hex says under the pointer. {field} or {r} gives a value in real units, and {biome} the biome. Every source, if empty.',
        default: '',
      }),
    ),
    alerts: Type.Optional(Type.Array(AlertSchema, { description: 'Values worth a warning.', default: [] })),
    strategic_value: Type.Optional(
      Type.String({ description: 'Why a player would want it.', widget: 'multiline', default: '' }),
    ),
    forecast: Type.Optional(ForecastSchema),
  },
  { description: 'What it tells the player.', default: {} },
);

export const LensSchema = Type.Object({
  id: Id('The key of the lens.', 'lens'),
  name: Type.Optional(Type.String({ description: 'The name that players see.' })),
  era: Type.Optional(Era('The era that it belongs to.')),
  rendering: Type.Optional(RenderingSchema),
  observation: Type.Optional(ObservationSchema),
  gameplay: Type.Optional(GameplaySchema),
  unlock: Type.Optional(GateSchema('What a player must know to look through it.', 'innate')),
  unlock_alt: Type.Optional(GateSchema('Another way to unlock it.')),
});

/** The static type of `Schema` after defaults are applied: only `OptionalKeys` may be missing. */
type WithDefaults<
  Schema extends Type.TSchema,
  OptionalKeys extends keyof Static<Schema> = never,
  Overrides = object,
> = Required<Omit<Static<Schema>, OptionalKeys | keyof Overrides>> & Pick<Static<Schema>, OptionalKeys> & Overrides;

export type DataSource = WithDefaults<typeof DataSourceSchema, 'field' | 'color_ramp' | 'range' | 'bit'>;
export type Overlay = WithDefaults<typeof OverlaySchema, 'field' | 'direction_field' | 'interval' | 'bit'>;
export type Alert = WithDefaults<typeof AlertSchema, 'field' | 'above' | 'below'>;
export type Quantization = WithDefaults<typeof QuantizationSchema>;
export type ForecastParams = WithDefaults<typeof ForecastSchema>;
export type DerivationKind = Lens['observation']['derivation'];
export type BlendMode = (typeof BLEND_MODES)[number];

export type Lens = WithDefaults<
  typeof LensSchema,
  'unlock_alt',
  {
    rendering: WithDefaults<typeof RenderingSchema, 'color_ramp', { data_sources: DataSource[]; overlays: Overlay[] }>;
    observation: WithDefaults<typeof ObservationSchema, 'recording_gate_alt', { quantization: Quantization }>;
    gameplay: WithDefaults<typeof GameplaySchema, never, { alerts: Alert[]; forecast: ForecastParams }>;
  }
>;

/**
 * Returns the lowest layer bit that none of `lenses` uses, or undefined if all are used. Bit 0 is returned last,
 * because games reserve it for the map without lenses.
 */
export function findFreeLayerBit(lenses: readonly Lens[]): number | undefined {
  const usedBits = new Set(lenses.flatMap((lens) => lens.rendering.layer_bits));
  return Array.from({ length: LAYER_BITS }, (_, index) => (index + 1) % LAYER_BITS).find((bit) => !usedBits.has(bit));
}
