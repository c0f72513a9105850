import type { Event } from '../natura/contract';
import type { HexGrid } from '../../base/hex/hex-grid';
import { getTileAtPosition } from '../systems/framework/natura-space';
import type { MapEvent } from '../../content/worlds/world-frame';

const MAX_EVENTS = 300;
const MAX_EVENTS_PER_TURN = 6;
const MAX_NAME_LENGTH = 64;

const isNumber = (value: unknown): value is number => Number.isFinite(value);

/**
 * Converts a Natura event, located by its `tile`, its `x` and `y`, or its `pos`. An event without a location is global
 * and has tile -1.
 */
export function toMapEvent(event: Event, turn: number, grid: HexGrid): MapEvent {
  const { system, kind, tile, strength = event.str, species, cause } = event;
  const [x, y] = Array.isArray(event.pos) ? event.pos : [event.x, event.y];
  const isOnMap = isNumber(tile) && tile >= 0 && tile < grid.width * grid.height;
  return {
    turn,
    system,
    kind: kind.slice(0, MAX_NAME_LENGTH),
    tile: isOnMap ? Math.floor(tile) : isNumber(x) && isNumber(y) ? getTileAtPosition(grid, x, y) : -1,
    strength: isNumber(strength) ? Math.min(1, Math.max(0, strength)) : 0.5,
    ...(typeof species === 'string' && { species }),
    ...(typeof cause === 'string' && { cause: cause.slice(0, MAX_NAME_LENGTH) }),
  };
}

/**
 * A bounded log of the strongest events of each turn. Eviction prefers to retain recent events, strong events and rare
 * kinds.
 */
export class EventLog {
  events: MapEvent[] = [];
  #lastTurn = 0;

  add(turn: number, events: MapEvent[]): void {
    if (turn <= this.#lastTurn) return;
    this.#lastTurn = turn;
    this.events.push(...events.toSorted((a, b) => b.strength - a.strength).slice(0, MAX_EVENTS_PER_TURN));
    if (this.events.length > MAX_EVENTS) this.#evictEvents();
  }

  discardFrom(turn: number): void {
    this.events = this.events.filter((event) => event.turn < turn);
    this.#lastTurn = Math.min(this.#lastTurn, turn - 1);
  }

  #evictEvents(): void {
    const counts = new Map<string, number>();
    for (const { kind } of this.events) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const getScore = ({ turn, kind, strength }: MapEvent): number =>
      turn > this.#lastTurn - 12 ? Infinity : strength / Math.sqrt(counts.get(kind) ?? 1);
    const ranked = this.events.map((event) => ({ event, note: getScore(event) })).sort((a, b) => b.note - a.note || 0);
    const retained = new Set(ranked.slice(0, MAX_EVENTS * 0.75).map(({ event }) => event));
    this.events = this.events.filter((event) => retained.has(event));
  }
}
