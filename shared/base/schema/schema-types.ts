import Type, { type Static, type TNumber, type TSchema, type TString, type TUnsafe } from 'typebox';

/** A key of `REFERENCE_KINDS`: the namespace of a string. Drives completion, reference checks and rename. */
export type ReferenceKind = string;

/** Hexloom's custom schema keywords. Validators ignore them; forms, Monaco and the docs read them. */
export interface SchemaHints {
  /** The string names an entity of this kind. */
  refers?: ReferenceKind;
  /** The keys of this object name entities of this kind. */
  keysRefer?: ReferenceKind;
  /** The string is the id of a new entity of this kind. */
  declares?: ReferenceKind;
  /** The array is a `[min, max]` pair. */
  interval?: true;
  /** The setting applies only if the sibling `kind` property is one of these values. */
  onlyFor?: string[];
  /** The object contains only engine settings, so an unknown key is reported instead of being treated as game data. */
  engineOwned?: true;
  unit?: string;
  widget?: 'color' | 'multiline' | 'hidden';
}

export const ID_PATTERN = '^[^\\s/\\\\:*?"<>|\\x00-\\x1f]+$';
export const COLOR_PATTERN = '^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$';

export const Id = (description: string, declares?: ReferenceKind): TString =>
  Type.String({ description, pattern: ID_PATTERN, ...(declares && { declares }) });

export const Reference = (refers: ReferenceKind, description?: string): TString =>
  Type.String({ refers, ...(description && { description }) });

export const Color = (description: string, defaultValue?: string): TString =>
  Type.String({ description, pattern: COLOR_PATTERN, widget: 'color', ...(defaultValue && { default: defaultValue }) });

/** Returns the schema of a number from 0 to 1. */
export const Fraction = (description: string, defaultValue?: number): TNumber =>
  Type.Number({ description, minimum: 0, maximum: 1, ...(defaultValue !== undefined && { default: defaultValue }) });

/** Returns the schema of a physical quantity with a `unit`, a default value and bounds. */
export const Quantity = (
  description: string,
  unit: string,
  defaultValue: number,
  minimum: number,
  maximum: number,
): TNumber => Type.Number({ description, unit, default: defaultValue, minimum, maximum });

export type Range = [min: number, max: number];

export function Interval(
  description: string,
  { within, ...options }: { default?: Range; unit?: string; within?: Range } = {},
): TUnsafe<Range> {
  const end = Type.Number(within && { minimum: within[0], maximum: within[1] });
  return Type.Unsafe<Range>(Type.Array(end, { description, interval: true, minItems: 2, maxItems: 2, ...options }));
}

export const Dictionary = <Value extends TSchema>(
  value: Value,
  options: SchemaHints & { description: string; default?: object },
): TUnsafe<Record<string, Static<Value>>> =>
  Type.Unsafe<Record<string, Static<Value>>>({ type: 'object', additionalProperties: value, ...options });

/**
 * Returns the schema of a map from field names to ranges. Either bound may name a threshold in `climate_spec.json`,
 * which the resolver replaces with its value.
 */
export const FieldRanges = (description: string): TUnsafe<Record<string, Range>> =>
  Type.Unsafe<Record<string, Range>>({
    type: 'object',
    description,
    keysRefer: 'field',
    default: {},
    additionalProperties: {
      type: 'array',
      description: 'The least and the greatest value, both included. Each is a number or the name of a threshold.',
      items: { type: ['number', 'string'], refers: 'threshold' },
      interval: true,
      minItems: 2,
      maxItems: 2,
    },
  });
