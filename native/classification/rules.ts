import { Floats, Ints } from '../core';

/** The sentinel `index` that terminates a rule list. */
export const END_OF_RULES = -1;

/** Memory layout: each rule is followed by its bounds, and then by the next rule. */
@unmanaged
export class Rule {
  index: i32;
  boundCount: i32;
  /** Bit mask of the core tags that a tile must have to match this rule, or 0 if it requires none. */
  tags: i32;
  /**
   * Factor on a tile's squared distance to this rule. It is slightly below 1 for a rule that takes precedence when
   * distances are equal.
   */
  distanceScale: f32;

  @inline getBound(index: i32): Bound {
    return changetype<Bound>(changetype<usize>(this) + offsetof<Rule>() + index * offsetof<Bound>());
  }

  @inline get next(): Rule { return changetype<Rule>(this.getBound(this.boundCount)); }
}

@unmanaged
export class Bound {
  /** Index into the `fields` array of field pointers. */
  field: i32;
  low: f32;
  high: f32;
  /** The reciprocal of the width of the field's range. */
  weight: f32;

  @inline getValues(fields: Ints): Floats { return changetype<Floats>(fields[this.field]); }
}
