import type { Environment } from '../../content/worlds/environment';
import { formatValue } from '../../content/fields/field';
import { describeField } from '../../content/fields/field-table';
import { isFractionMeasure, type Goal } from '../../content/schemas/goals-schema';

type FormatContext = Pick<Environment, 'biomes' | 'species' | 'climate'>;

const TILE_SET_LABELS = { land: 'land', water: 'water', all: 'the map' };

const formatDecimal = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 1 });

/** Formats `value` of the goal's measure in its display unit. */
export function formatMeasure(goal: Goal, value: number, { climate }: FormatContext): string {
  if (isFractionMeasure(goal.measure)) return `${formatDecimal(value * 100)}%`;
  return goal.measure === 'field_mean'
    ? formatValue(describeField(goal.field ?? ''), value, climate)
    : formatDecimal(value);
}

function formatBounds(goal: Goal, names: FormatContext): string {
  const [minText, maxText] = [goal.min, goal.max].map(
    (bound) => bound !== undefined && formatMeasure(goal, bound, names),
  );
  if (minText && maxText) return `${minText} to ${maxText}`;
  return minText ? `at least ${minText}` : maxText ? `at most ${maxText}` : 'any amount';
}

function formatCondition(goal: Goal, names: FormatContext): string {
  const bounds = formatBounds(goal, names);
  const findName = (list: { id: string; name: string }[], id?: string): string | undefined =>
    list.find((entity) => entity.id === id)?.name ?? id;
  switch (goal.measure) {
    case 'biome_share':
      return `${findName(names.biomes, goal.biome) ?? 'A biome'} is ${bounds} of ${TILE_SET_LABELS[goal.of]}`;
    case 'tag_share':
      return `Biomes tagged ${goal.tag} are ${bounds} of ${TILE_SET_LABELS[goal.of]}`;
    case 'land_share':
      return `Land is ${bounds} of the map`;
    case 'field_mean':
      return `${describeField(goal.field ?? 'A field').label} averages ${bounds} over ${TILE_SET_LABELS[goal.of]}`;
    case 'missing_biomes':
      return goal.max === 0 ? 'Every biome appears' : `The biomes that never appear number ${bounds}`;
    case 'population':
      return `${findName(names.species, goal.species) ?? 'Animals'} number ${bounds}`;
    case 'extinct_species':
      return goal.max === 0 ? 'No species is extinct' : `Extinct species number ${bounds}`;
  }
}

/**
 * Returns whether `goal` is evaluated on every turn. Extinction is irreversible, so it is detected on the turn that it
 * occurs.
 */
export const isCheckedEveryTurn = (goal: Goal): boolean => goal.throughout || goal.measure === 'extinct_species';

/** Returns the goal's name, or else a description such as "Desert is 5% to 15% of land on 95% of seeds". */
export function describeGoal(goal: Goal, names: FormatContext): string {
  const when =
    goal.turn === 0
      ? ''
      : ` ${goal.measure === 'extinct_species' ? 'by' : goal.throughout ? 'up to' : 'at'} turn ${goal.turn}`;
  const seeds = goal.on_seeds === 1 ? 'every seed' : `${formatDecimal(goal.on_seeds * 100)}% of seeds`;
  return goal.name && goal.name !== goal.id ? goal.name : `${formatCondition(goal, names)}${when} on ${seeds}`;
}
