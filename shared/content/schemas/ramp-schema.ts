import Type, { type Static } from 'typebox';
import { Color, Id, Fraction } from '../../base/schema/schema-types';

const StopSchema = Type.Object({
  at: Fraction('Where the stop lies, from the low end (0) to the high end (1).'),
  color: Color('The colour there.'),
  opacity: Type.Optional(Fraction('How much of the ground it hides.', 1)),
});

export const RampSchema = Type.Object({
  id: Id('The key that lenses use.', 'ramp'),
  name: Type.Optional(Type.String({ description: 'The name that authors see.' })),
  interpolation: Type.Optional(
    Type.Enum(['smooth', 'steps'], {
      description: 'Whether colours blend between stops, or each holds until the next.',
      default: 'smooth',
    }),
  ),
  stops: Type.Array(StopSchema, { description: 'The colours along the ramp.', minItems: 2, maxItems: 64 }),
});

export type RampStop = Required<Static<typeof StopSchema>>;
export type Ramp = Omit<Required<Static<typeof RampSchema>>, 'stops'> & { stops: RampStop[] };
