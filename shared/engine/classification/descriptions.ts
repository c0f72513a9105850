import type { Environment } from '../../content/worlds/environment';
import { formatValue, getFieldRange, toReal } from '../../content/fields/field';
import { describeField } from '../../content/fields/field-table';
import type { Absence } from './absence';
import type { BiomeChange } from './biome-change';
import type { Margin, Suggestion, TileReasoning } from './reasoning';

type Context = Pick<Environment, 'biomes' | 'climate'>;

const listFormat = new Intl.ListFormat('en-GB');

const formatTileCount = (count: number): string => `${count.toLocaleString('en-US')} ${count === 1 ? 'hex' : 'hexes'}`;

/** Formats `amount`, a difference between two values of the field `key`, in display units: "2.5 °C". */
function formatDifference(key: string, amount: number, { climate }: Context): string {
  const field = describeField(key);
  const [min, max] = getFieldRange(field);
  const span = toReal(field, max, climate) - toReal(field, min, climate);
  return formatValue({ ...field, real: [0, span] }, min + Math.abs(amount), climate);
}

export function formatRange(key: string, [low, high]: number[], { climate }: Context): string {
  const field = describeField(key);
  return `${formatValue(field, low, climate)} to ${formatValue(field, high, climate)}`;
}

/** Formats a margin for display, such as "2 °C inside" or "14% too low". */
export function describeMargin({ key, value, low, margin }: Margin, context: Context): string {
  if (margin === null) return 'any value fits';
  const amount = formatDifference(key, margin, context);
  return margin >= 0 ? `${amount} inside` : `${amount} too ${value < low ? 'low' : 'high'}`;
}

export function describeSuggestion({ biome, ranges, priority }: Suggestion, context: Context): string {
  const changes = Object.entries(ranges).map(
    ([key, range]) => `${key} to [${range.join(', ')}] (${formatRange(key, range, context)})`,
  );
  if (priority !== undefined) changes.push(`priority to ${priority}`);
  const { name } = context.biomes[biome];
  return changes.length > 0 ? `Set ${name}'s ${listFormat.format(changes)}.` : `${name} takes it as the turns pass.`;
}

export function describeBiomeChange(change: BiomeChange, context: Context): string {
  const { edits, changedTileCount, addedGapCount, isEstimate } = change;
  const gaps = addedGapCount > 0 ? `, and leaves ${formatTileCount(addedGapCount)} outside every range` : '';
  const sentences = edits.map((edit) => describeSuggestion(edit, context));
  return [...sentences, `That changes ${isEstimate ? 'about ' : ''}${formatTileCount(changedTileCount)}${gaps}.`].join(
    ' ',
  );
}

export function describeDecision({ winner, runnerUp, decidedBy }: TileReasoning, { biomes }: Context): string {
  const first = biomes[winner.biome];
  const second = runnerUp && biomes[runnerUp.biome];
  if (decidedBy === 'nearness') return `No biome for this kind of hex covers it, and ${first.name} is the nearest.`;
  if (!second || decidedBy === 'ranges') return `Only ${first.name}'s ranges cover this hex.`;
  const reason = {
    priority: `has the higher priority (${first.priority} against ${second.priority})`,
    narrowness: 'has the narrower ranges',
    order: 'comes first, with the same priority and equally narrow ranges',
  }[decidedBy];
  return `${second.name} fits too, but ${first.name} ${reason}.`;
}

export function describeAbsence(biome: number, absence: Absence, context: Context): string {
  const { name } = context.biomes[biome];
  switch (absence.kind) {
    case 'present':
      return `${name} is on ${formatTileCount(absence.tiles)}.`;
    case 'unplaced':
      return `${name} appears only where it is placed, and no placement rule finds a site for it. Add a rule, or loosen it.`;
    case 'no-ground':
      return `${name} needs ${absence.water ? 'water' : 'land'}, and this world has none that is free.`;
    case 'hidden': {
      const winnerLabels = absence.hiddenBy
        .slice(0, 3)
        .map((entry) => `${context.biomes[entry.biome].name} (${entry.tiles})`);
      if (absence.hiddenBy.length > winnerLabels.length) winnerLabels.push('others');
      return `${name} fits ${formatTileCount(absence.matchingTiles)}, but is hidden by ${listFormat.format(winnerLabels)}.`;
    }
    case 'outside': {
      const misses = absence.verdict.margins
        .filter(({ margin }) => margin !== null && margin < 0)
        .map((margin) => `${margin.key} is ${describeMargin(margin, context)}`);
      return `${name} lies outside this world's climate. On the nearest hex, ${listFormat.format(misses)}.`;
    }
  }
}
