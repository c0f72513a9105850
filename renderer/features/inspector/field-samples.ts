import type { ClimateParams } from '@shared/content/schemas/climate-params-schema';
import { formatValue, getFieldRange, type Field } from '@shared/content/fields/field';
import { describeField } from '@shared/content/fields/field-table';
import { DIRECTIONS } from '@shared/base/hex/hex-grid';
import type { TileReport } from '@shared/engine/simulation/reports';

export interface FieldSample {
  field: Field;
  text: string;
  /** The value normalized to the field's range, from 0 to 1. Undefined for a direction. */
  level?: number;
}

export interface FieldSampleGroup {
  title: string;
  readings: FieldSample[];
}

/** Group titles by system, in display order. A script's fields come last, under the script's name. */
const GROUP_TITLES = new Map([
  ['weather', 'Weather'],
  ['vegetation', 'Vegetation'],
  ['ecosystem', 'Wildlife'],
  ['mana', 'Magic'],
  ['corruption', 'Magic'],
  ['essence', 'Magic'],
  ['water', 'Water'],
  ['terrain', 'Ground'],
  ['atmosphere', 'Sky'],
  ['stellar', 'Sky'],
]);

/** Fields that are omitted for a land tile. `LAND_ONLY_FIELDS` are omitted for a water tile. */
const WATER_ONLY_FIELDS = [
  'depth',
  'salinity',
  'water_body_size',
  'sea_ice',
  'current_speed',
  'current_direction',
  'fish_stock',
  'reef_health',
];
const LAND_ONLY_FIELDS = ['elevation', 'slope', 'wildlife', 'snow', 'aquifer', 'wetness', 'fertility', 'permeability'];

/**
 * Returns whether the field stores a direction index. `whole` is checked too, because a script's field may end in
 * `_direction` and hold any number.
 */
const isDirection = ({ name, whole }: Field): boolean => whole === true && name.endsWith('_direction');

function formatSample(field: Field, value: number, climate: ClimateParams): string {
  return isDirection(field) ? `to the ${DIRECTIONS[Math.round(value)]}` : formatValue(field, value, climate);
}

export function normalizeFieldValue(field: Field, value: number): number {
  const [min, max] = getFieldRange(field);
  return Math.min(1, Math.max(0, (value - min) / (max - min)));
}

export function groupFieldSamples({ values, isWater }: TileReport, climate: ClimateParams): FieldSampleGroup[] {
  const groups = new Map([...GROUP_TITLES.values()].map((title) => [title, [] as FieldSample[]]));
  for (const [name, value] of Object.entries(values)) {
    const field = describeField(name);
    if (isWater ? LAND_ONLY_FIELDS.includes(name) || field.system === 'vegetation' : WATER_ONLY_FIELDS.includes(name))
      continue;
    const title = GROUP_TITLES.get(field.system) ?? `${field.system}.js`;
    const sample = {
      field,
      text: formatSample(field, value, climate),
      level: isDirection(field) ? undefined : normalizeFieldValue(field, value),
    };
    groups.getOrInsert(title, []).push(sample);
  }
  return [...groups].map(([title, readings]) => ({ title, readings })).filter(({ readings }) => readings.length > 0);
}
