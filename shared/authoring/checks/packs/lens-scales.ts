// A lens's ranges, contour intervals and alert thresholds are numbers on the scale of the field that each reads.
import { getFieldRange } from '../../../content/fields/field';
import { describeField } from '../../../content/fields/field-table';
import { isJsonEqual } from '../../../base/json/json-value';
import { getDerivedScale } from '../../../gameplay/observation/derivations';
import { listDerivedFields, getFieldKey } from '../../../gameplay/lenses/lens-fields';
import type { Lens } from '../../../content/schemas/lens-schema';
import type { Scale } from '../../../gameplay/lenses/lens-view';

export type ScaledPath = [group: string, list: string, index: number, key: string];

export interface ScaledValue {
  path: ScaledPath;
  value: number | number[];
  scale: Scale;
}

const SCALED_LISTS = [
  { group: 'rendering', list: 'data_sources', keys: ['range'] },
  { group: 'rendering', list: 'overlays', keys: ['interval'] },
  { group: 'gameplay', list: 'alerts', keys: ['above', 'below'] },
] as const;

type ScaledList = (typeof SCALED_LISTS)[number];
type ScaledItem = { field?: string } & Partial<Record<ScaledList['keys'][number], number | number[]>>;

/**
 * Returns the scale on which `lens` reads the field `name`. If `name` is undefined, returns the scale of the lens's
 * first derived field.
 */
export function getLensScale(lens: Lens, name: string | undefined): Scale {
  const [firstDerived = ''] = listDerivedFields(lens);
  const field = describeField(name === undefined ? firstDerived : getFieldKey(name));
  return listDerivedFields(lens).includes(field.name) ? getDerivedScale(lens.observation.derivation, field) : { field };
}

const getItems = ({ rendering, gameplay }: Lens, { list }: ScaledList): ScaledItem[] =>
  list === 'alerts' ? gameplay.alerts : rendering[list];

/**
 * Returns the scale of an item of `lens`. An overlay or alert without `field` uses the field of the first data source.
 */
const getItemScale = (lens: Lens, { list }: ScaledList, { field }: ScaledItem): Scale =>
  getLensScale(lens, list === 'data_sources' ? field : (field ?? lens.rendering.data_sources[0]?.field));

function listItemValues(lens: Lens, scaledList: ScaledList): ScaledValue[] {
  const { group, list, keys } = scaledList;
  return getItems(lens, scaledList).flatMap((item, index) =>
    keys.flatMap((key): ScaledValue[] => {
      const value = item[key];
      if (value === undefined) return [];
      return [{ path: [group, list, index, key], value, scale: getItemScale(lens, scaledList, item) }];
    }),
  );
}

export const listScaledValues = (lens: Lens): ScaledValue[] =>
  SCALED_LISTS.flatMap((scaledList) => listItemValues(lens, scaledList));

const isSameScale = (a: Scale, b: Scale): boolean =>
  a.field.name === b.field.name && isJsonEqual(getFieldRange(a.field), getFieldRange(b.field));

/** Returns the paths in `after` of the values that are unchanged from `before` although their scale changed. */
export function findStaleValues(before: Lens, after: Lens): ScaledPath[] {
  return SCALED_LISTS.flatMap((scaledList) => {
    const [oldItems, newItems] = [getItems(before, scaledList), getItems(after, scaledList)];
    // An item was either moved unchanged, or edited at its index, or added.
    const findOldItem = (index: number): ScaledItem | undefined =>
      oldItems.find((item) => isJsonEqual(item, newItems[index])) ??
      (oldItems.length === newItems.length ? oldItems[index] : undefined);
    const isStale = ({ path: [, , index, key], value, scale }: ScaledValue): boolean => {
      const oldItem = findOldItem(index);
      if (!oldItem || !isJsonEqual(oldItem[key as keyof ScaledItem], value)) return false;
      return !isSameScale(getItemScale(before, scaledList, oldItem), scale);
    };
    return listItemValues(after, scaledList)
      .filter(isStale)
      .map(({ path }) => path);
  });
}
