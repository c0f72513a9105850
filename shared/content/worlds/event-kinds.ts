import { capitalizeId } from '../../base/diagnostics/capitalize-id';

export interface EventKind {
  label: string;
  color: string;
  /** The system that handles this event when an author forces it on a tile. Undefined if it cannot be forced. */
  forcedOn?: string;
}

/** The event kinds of the built-in systems. A script may report any other kind. */
export const EVENT_KINDS: ReadonlyMap<string, EventKind> = new Map([
  ['eruption', { label: 'Eruption', color: '#ef5b3c', forcedOn: 'terrain' }],
  ['quake', { label: 'Earthquake', color: '#c79a5b', forcedOn: 'terrain' }],
  ['storm', { label: 'Storm', color: '#5aa2f0', forcedOn: 'weather' }],
  ['ignition', { label: 'Wildfire', color: '#f59a2f', forcedOn: 'vegetation' }],
  ['birth', { label: 'New herd', color: '#62c073', forcedOn: 'ecosystem' }],
  ['death', { label: 'Herd lost', color: '#9aa0ab' }],
  ['extinction', { label: 'Extinction', color: '#e5484d' }],
  ['mana_surge', { label: 'Mana surge', color: '#9b7bff', forcedOn: 'mana' }],
  ['outbreak', { label: 'Corruption outbreak', color: '#c2479b', forcedOn: 'corruption' }],
  ['cleansing', { label: 'Corruption spent', color: '#6fd6c4' }],
]);

export const describeEvent = (kind: string): EventKind =>
  EVENT_KINDS.get(kind) ?? { label: capitalizeId(kind), color: '#b58cf0' };
