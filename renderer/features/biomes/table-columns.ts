import type { Biome } from '@shared/content/schemas/biome-schema';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import type { EditBuilder } from '@shared/project/edit-builders/edit-builder';
import type { Environment } from '@shared/content/worlds/environment';
import { getFieldRange } from '@shared/content/fields/field';
import { describeField } from '@shared/content/fields/field-table';
import { isJsonEqual, getValueAtPath, type JsonPath, type JsonValue } from '@shared/base/json/json-value';
import type { Range } from '@shared/base/schema/schema-types';
import type { Form } from '../../components/forms/form';
import { createPhysicalScale, roundStoredValue } from '../../components/forms/real-units';
import { compareNames } from '../../workspace/formatting';
import { replaceRangeBound } from '../../ui/widgets/range-ends';
import { findOverwriteError, formatGameValue, listGameDataPaths } from './game-data';

/** The value of a cell, in its display unit. `undefined` represents an empty cell. */
export type CellValue = JsonValue | undefined;

export interface Column {
  /** The unique column id. `label` is not unique, because a game data key can equal another column's label. */
  id: string;
  label: string;
  /** Replaces the label and the unit in the header. */
  heading?: string;
  unit?: string;
  /**
   * The path whose origin is displayed for the cell. For a range endpoint column, it is the path of the entire range.
   */
  path: JsonPath;
  /** Undefined if the column holds values of any type. */
  numberOptions?: { min?: number; max?: number; step?: number };
  read(biome: Biome): CellValue;
  /** Returns the path and the value to store for `cellValue`. An undefined value removes the path. */
  write(biome: Biome, cellValue: CellValue): [path: JsonPath, value: JsonValue | undefined];
}

const createColumn = (label: string, path: JsonPath): Column => ({
  id: JSON.stringify(path),
  label,
  path,
  read: (biome) => getValueAtPath(biome, path),
  write: (_, cellValue) => [path, cellValue],
});

const createPercentColumn = (label: string, path: JsonPath): Column => ({
  ...createColumn(label, path),
  unit: '%',
  numberOptions: { min: 0, max: 100 },
  read: (biome) => roundStoredValue((getValueAtPath(biome, path) as number) * 100),
  write: (_, percentage) => [path, typeof percentage === 'number' ? roundStoredValue(percentage / 100) : undefined],
});

const createGameDataColumn = (path: JsonPath): Column => ({
  ...createColumn(path.join('.'), path),
  write(biome, cellValue) {
    const message = cellValue === undefined ? undefined : findOverwriteError(biome, path);
    if (message) throw new UserError('key-conflict', message);
    return [path, cellValue];
  },
});

/**
 * Returns the columns for the lower and upper bounds of the range on `fieldName`. Clearing a bound sets it to the
 * field's limit, and removes the range if it then spans the field's full range.
 */
function createRangeColumns(fieldName: string, { climate }: Environment): Column[] {
  const field = describeField(fieldName);
  const { min, max, step, unit, show, store } = createPhysicalScale(field, climate);
  const limits = getFieldRange(field);
  const path = ['climate', fieldName];
  const getRange = (biome: Biome): Range | undefined => getValueAtPath(biome, path) as Range | undefined;
  return ['from', 'to'].map((word, end) => ({
    id: JSON.stringify([...path, end]),
    label: `${field.label} ${word}`,
    heading: end === 0 ? `${field.label}\n${[word, unit].filter(Boolean).join(', ')}` : word,
    unit,
    path,
    numberOptions: { min, max, step },
    read: (biome) => getRange(biome)?.map(show)[end],
    write(biome, cellValue) {
      const range = getRange(biome);
      const next = replaceRangeBound(
        range ?? limits,
        end,
        typeof cellValue === 'number' ? store(cellValue) : limits[end],
      );
      if (cellValue === undefined && isJsonEqual(next, limits)) return [path, undefined];
      return next[1 - end] === range?.[1 - end] ? [[...path, end], next[end]] : [path, next];
    },
  }));
}

export const COLOR_COLUMN = createColumn('Colour', ['color']);

/**
 * Returns the table columns for `environment`, in order: priority, the three most used climate ranges, ecology, game
 * data, and the remaining ranges.
 */
export function createBiomeTableColumns(environment: Environment): Column[] {
  const fieldNames = environment.biomes.flatMap(({ climate }) => Object.keys(climate));
  const rangeColumns = [...Map.groupBy(fieldNames, (name) => name)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => createRangeColumns(name, environment));
  const gameDataPaths = new Map(
    environment.biomes.flatMap(listGameDataPaths).map((path) => [JSON.stringify(path), path]),
  );
  return [
    { ...createColumn('Priority', ['priority']), numberOptions: {} },
    ...rangeColumns.slice(0, 3).flat(),
    createPercentColumn('Canopy', ['flora_climax', 'canopy']),
    createPercentColumn('Undergrowth', ['flora_climax', 'undergrowth']),
    createPercentColumn('Fungi', ['flora_climax', 'fungi']),
    createPercentColumn('Fauna', ['fauna_capacity']),
    ...Array.from(gameDataPaths.values(), createGameDataColumn),
    ...rangeColumns.slice(3).flat(),
  ];
}

/** Compares `a` and `b` so that empty cells sort first, then numbers, then all other values by their formatted text. */
export function compareCells(a: CellValue, b: CellValue): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  const getRank = (value: CellValue): number => (value === undefined ? 0 : typeof value === 'number' ? 1 : 2);
  return getRank(a) - getRank(b) || compareNames(formatGameValue(a ?? ''), formatGameValue(b ?? ''));
}

/** Adds to `edit` the changes that set `column` to `cellValue` in the biome of each of `forms`. */
export function stageCellEdits(
  edit: EditBuilder,
  forms: Form<Biome>[],
  column: Column,
  cellValue: CellValue,
): EditBuilder {
  for (const form of forms) {
    const [path, value] = column.write(form.value, cellValue);
    if (isJsonEqual(form.getValue(path), value)) continue;
    if (value === undefined) form.stageRemove(edit, path);
    else form.stageSet(edit, path, value);
  }
  return edit;
}
