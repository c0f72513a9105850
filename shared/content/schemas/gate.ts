import Type, { type TUnsafe } from 'typebox';
import { Reference } from '../../base/schema/schema-types';

export interface MagicTier {
  school: string;
  tier: number;
}

/** The knowledge that a player needs. If both `tech` and `magic` are set, both are required. */
export type Gate = 'innate' | { tech?: string; magic?: MagicTier };

/** One gate for all of a lens's fields, or one gate per field name. */
export type RecordingGate = Gate | Record<string, Gate>;

// One schema with two types instead of a union, so that an invalid value produces one error rather than one per branch.
const BASE_GATE_SCHEMA = {
  type: ['string', 'object'],
  pattern: '^innate$',
  examples: ['innate', { tech: '' }, { magic: { school: '', tier: 1 } }],
  minProperties: 1,
  properties: {
    tech: Reference('tech', 'The tech that must be known.'),
    magic: Type.Object(
      {
        school: Reference('school', 'The school of magic.'),
        tier: Type.Integer({ description: 'The least tier that will do.', minimum: 1, maximum: 10 }),
      },
      { description: 'The magic that must be known.' },
    ),
  },
};

export const GateSchema = (description: string, defaultValue?: 'innate'): TUnsafe<Gate> =>
  Type.Unsafe<Gate>({
    ...BASE_GATE_SCHEMA,
    additionalProperties: false,
    description,
    ...(defaultValue && { default: defaultValue }),
  });

export const RecordingGateSchema = (description: string, defaultValue?: 'innate'): TUnsafe<RecordingGate> =>
  Type.Unsafe<RecordingGate>({
    ...BASE_GATE_SCHEMA,
    keysRefer: 'field',
    additionalProperties: GateSchema('When this field starts to be recorded.'),
    description,
    ...(defaultValue && { default: defaultValue }),
  });

export const isSingleGate = (gate: RecordingGate): gate is Gate =>
  gate === 'innate' || 'tech' in gate || 'magic' in gate;

/** Returns the gate in `gate` that applies to `field`, or undefined if there is none. */
export function getFieldGate(gate: RecordingGate | undefined, field: string): Gate | undefined {
  if (gate === undefined || isSingleGate(gate)) return gate;
  return Object.hasOwn(gate, field) ? gate[field] : undefined;
}
