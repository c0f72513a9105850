import { describeField } from '../../content/fields/field-table';
import { CHANNELS, type Lens } from '../../content/schemas/lens-schema';

export type KeyPath = (string | number)[];

export const PLACEHOLDER = /\{([^{}\s]+)\}/g;

/** Returns the canonical name that records and frames use for the field `name`, which may be in `system.field` form. */
export const getFieldKey = (name: string): string => describeField(name).name;

export const isDirectionField = (field: string): boolean => field.endsWith('_direction');

export const isChannelName = (name: string): boolean => CHANNELS.some((channel) => channel === name);

export const isDerivedLens = (lens: Lens): boolean => lens.observation.derived_from.length > 0;

export const listDerivedFields = (lens: Lens): string[] => lens.observation.derived_from.map(getFieldKey);

export const listRecordedFields = (lens: Lens): string[] => lens.observation.fields_recorded.map(getFieldKey);

/** Returns each field that the lens displays or derives from, with the JSON path of the reference. */
export function listFieldUses({ rendering, observation, gameplay }: Lens): { field: string; path: KeyPath }[] {
  const uses: [string | undefined, ...KeyPath][] = [];
  rendering.data_sources.forEach(({ field }, index) => uses.push([field, 'rendering', 'data_sources', index, 'field']));
  rendering.overlays.forEach((overlay, index) => {
    for (const key of ['field', 'direction_field'] as const)
      uses.push([overlay[key], 'rendering', 'overlays', index, key]);
  });
  observation.derived_from.forEach((field, index) => uses.push([field, 'observation', 'derived_from', index]));
  gameplay.alerts.forEach(({ field }, index) => uses.push([field, 'gameplay', 'alerts', index, 'field']));
  for (const [, name] of gameplay.tooltip_format.matchAll(PLACEHOLDER)) {
    if (name !== 'biome' && !isChannelName(name)) uses.push([name, 'gameplay', 'tooltip_format']);
  }
  return uses.flatMap(([field, ...path]) => (field === undefined ? [] : [{ field: getFieldKey(field), path }]));
}

/** Returns the fields that a frame must contain to render `lens`. */
export const lensFields = (lens: Lens): string[] => [...new Set(listFieldUses(lens).map(({ field }) => field))];

/** Returns the sorted, distinct results of `listFields` over `lenses`. */
export const collectLensFields = (lenses: readonly Lens[], listFields: (lens: Lens) => string[]): string[] =>
  [...new Set(lenses.flatMap(listFields))].sort();
