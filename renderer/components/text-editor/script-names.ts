import { Clock, UNITS } from '@shared/engine/natura/clock';

/** Maps each member name to one line of documentation. */
type Members = Record<string, string>;

const CONTEXT: Members = {
  fields: "Every system's fields before this step, by system and name.",
  inputs: 'What couplings wire into this script.',
  clock: 'The time, with its phases and units.',
  dt: 'The length of this step, in seconds.',
  rng: 'The random stream that all scripts share.',
  world: "This script's own definition, state and params.",
};

const PARAMS: Members = {
  W: 'Columns of the map.',
  H: 'Rows of the map.',
  tiles: 'Hexes of the map. A hex is row * W + column.',
  topology: 'How the edges of the map join.',
  neighbour: 'neighbour(tile, direction): directions run 0 to 5, anticlockwise from the east; -1 past an edge.',
  biomeTags: 'The tags of each biome, by its index.',
  fields: "The stock systems' fields at turn 0.",
};

const CLOCK_NAMES = [...Object.keys(new Clock()), ...Object.getOwnPropertyNames(Clock.prototype)].filter(
  (name) => name !== 'constructor' && name !== 'advance',
);

const createMembers = (names: Iterable<string>, getHelp: (name: string) => string): Members =>
  Object.fromEntries(Array.from(names, (name) => [name, getHelp(name)]));

/**
 * Returns the member completions for `code`, which ends in a dotted path such as `ctx.fields.wea`. `fields` maps each
 * `system.field` of the displayed world to its documentation.
 */
export function getMemberCompletions(code: string, fields: Members): Members {
  const steps = /[\w$.]*(?=\.[\w$]*$)/.exec(code)?.[0].split('.') ?? [];
  const [last, before] = steps.toReversed();
  const fieldNames = Object.keys(fields);
  if (before === 'fields') {
    const systemFieldNames = fieldNames.filter((name) => name.startsWith(`${last}.`));
    return Object.fromEntries(systemFieldNames.map((name) => [name.slice(last.length + 1), fields[name]]));
  }
  switch (last) {
    case 'ctx':
      return CONTEXT;
    case 'params':
      return PARAMS;
    case 'clock':
      return createMembers(CLOCK_NAMES, () => '');
    case 'units':
      return createMembers(Object.keys(UNITS), () => 'Its length in seconds.');
    case 'fields':
      return createMembers(new Set(fieldNames.map((name) => name.split('.')[0])), () => 'A system.');
    default:
      return {};
  }
}
