import { UNITS } from '../../natura/clock';
import type { Entity } from '../../natura/contract';
import { sampleEventCount, sampleIndex } from '../framework/random-sampling';
import { getNeighbour, type HexGrid } from '../../../base/hex/hex-grid';
import { toNaturaPosition } from '../framework/natura-space';
import type { TurnContext } from '../framework/builtin-system';
import type { SpeciesHabitat } from './species-habitat';

export interface Herd extends Entity {
  species: string;
  state: { tile: number; animals: number; age: number; energy: number; stage: 'juvenile' | 'adult' | 'senescent' };
}

type DeathCause = 'age' | 'hunger' | 'habitat';

const MAX_TILE_SAMPLES = 3000;
const GROWTH_PER_YEAR = 0.8;
const ENERGY_RELAXATION_PER_YEAR = 3;
/** The expected number of herds that a herd at full energy produces in its lifespan, at zero population density. */
const BIRTHS_PER_LIFESPAN = 12;
/**
 * A herd moves to an adjacent tile whose food supply is lower by less than this fraction, so that it does not stay at a
 * local maximum.
 */
const MOVE_TOLERANCE = 0.06;

/**
 * Returns the herd count per species at which births stop. Herds are representative samples, so the count scales with
 * the map's side length, not its area.
 */
const getMaxHerdCount = ({ width, height }: HexGrid): number => Math.max(8, Math.round(Math.sqrt(width * height) / 10));

function createHerd(habitat: SpeciesHabitat, id: number, state: Omit<Herd['state'], 'stage'>): Herd {
  const { species, grid } = habitat;
  const lifespanFraction = state.age / UNITS.YEAR / species.lifespan_years;
  const stage = lifespanFraction < 0.12 ? 'juvenile' : lifespanFraction < 0.85 ? 'adult' : 'senescent';
  const { tile, age, energy } = state;
  const animals = Math.min(state.animals, species.herd_size * habitat.getCapacity(tile));
  return {
    id,
    kind: 'aggregate',
    species: species.id,
    pos: toNaturaPosition(grid, tile),
    state: { tile, animals, age, energy, stage },
  };
}

/**
 * Samples random tiles that can support at least 2 animals, and creates herds of evenly distributed ages on those with
 * the highest food supply. Returns an empty array if no sampled tile qualifies.
 */
export function createInitialHerds(habitat: SpeciesHabitat): Herd[] {
  const { species, grid, random } = habitat;
  const targetCount = getMaxHerdCount(grid) - 1;
  const suitableTiles = new Set<number>();
  for (let attempt = 0; attempt < MAX_TILE_SAMPLES && suitableTiles.size < targetCount * 2; attempt++) {
    const tile = sampleIndex(random, grid.width * grid.height);
    if (habitat.getFoodSupply(tile) * species.herd_size >= 2) suitableTiles.add(tile);
  }
  const best = [...suitableTiles]
    .sort((a, b) => habitat.getFoodSupply(b) - habitat.getFoodSupply(a))
    .slice(0, targetCount);
  return best.map((tile, rank) => {
    const age = ((rank + random()) / targetCount) * 0.9 * species.lifespan_years * UNITS.YEAR;
    return createHerd(habitat, habitat.allocateId(), {
      tile,
      animals: species.herd_size * habitat.getFoodSupply(tile),
      age,
      energy: 0.8,
    });
  });
}

function moveHerd(habitat: SpeciesHabitat, from: number, years: number, occupiedTiles: Set<number>): number {
  const { species, grid, random } = habitat;
  let tile = from;
  for (
    let remainingMoves = sampleEventCount(random, species.moves_per_year * years);
    remainingMoves > 0;
    remainingMoves--
  ) {
    const next = getNeighbour(grid, tile, sampleIndex(random, 6));
    if (next < 0 || occupiedTiles.has(next)) continue;
    if (habitat.getFoodSupply(next) > habitat.getFoodSupply(tile) * (1 - MOVE_TOLERANCE)) tile = next;
  }
  return tile;
}

/** Returns the fraction of the distance to a target that one implicit step covers. It never overshoots. */
const computeRelaxationFactor = (rateTimesYears: number): number => rateTimesYears / (1 + rateTimesYears);

/** Returns the herd's state after `years`, or its cause of death. */
function advanceHerd(
  habitat: SpeciesHabitat,
  { id, state }: Herd,
  years: number,
  occupiedTiles: Set<number>,
): Herd | DeathCause {
  const { species } = habitat;
  const tile = moveHerd(habitat, state.tile, years, occupiedTiles);
  const supportedAnimals = species.herd_size * habitat.getFoodSupply(tile);
  const animals = state.animals + (supportedAnimals - state.animals) * computeRelaxationFactor(GROWTH_PER_YEAR * years);
  const energy =
    state.energy +
    (Math.min(1, supportedAnimals / state.animals) - state.energy) *
      computeRelaxationFactor(ENERGY_RELAXATION_PER_YEAR * years);
  const age = state.age + years * UNITS.YEAR;
  if (age > species.lifespan_years * UNITS.YEAR) return 'age';
  const herd = createHerd(habitat, id, { tile, animals, age, energy });
  if (energy >= 0.03 && herd.state.animals >= 1) return herd;
  return habitat.getSuitability(tile) > 0 ? 'hunger' : 'habitat';
}

/** Creates a herd of age 0 on `tile`, with 35% of the animals that the tile supports and at least 2. */
export function createJuvenileHerd(habitat: SpeciesHabitat, tile: number): Herd {
  const animals = Math.max(2, 0.35 * habitat.species.herd_size * habitat.getFoodSupply(tile));
  return createHerd(habitat, habitat.allocateId(), { tile, animals, age: 0, energy: 0.7 });
}

/**
 * Advances the `herds` of one species by one turn: movement, population, ageing, deaths and births. Emits `birth`,
 * `death` and `extinction` events, and returns the surviving and new herds.
 */
export function stepHerds(habitat: SpeciesHabitat, herds: Herd[], turn: TurnContext): Herd[] {
  const { species, grid, random } = habitat;
  const occupiedTiles = new Set(herds.map(({ state }) => state.tile));
  const vacancyFraction = 1 - herds.length / getMaxHerdCount(grid);
  const nextHerds: Herd[] = [];
  let lastCause: DeathCause | undefined;
  for (const previous of herds) {
    const herd = advanceHerd(habitat, previous, turn.years, occupiedTiles);
    const { pos } = previous;
    if (typeof herd === 'string') {
      lastCause = herd;
      const strength = previous.state.stage === 'senescent' ? 0.1 : 0.25;
      turn.emit('death', previous.state.tile, strength, { species: species.id, pos, cause: herd });
      continue;
    }
    nextHerds.push(herd);
    const { tile, stage, energy } = herd.state;
    occupiedTiles.add(tile);
    const birthProbability = (BIRTHS_PER_LIFESPAN / species.lifespan_years) * turn.years * vacancyFraction * energy;
    if (stage === 'juvenile' || random() >= birthProbability || habitat.getFoodSupply(tile) === 0) continue;
    nextHerds.push(createJuvenileHerd(habitat, tile));
    turn.emit('birth', tile, 0.15, { species: species.id, pos });
  }
  if (lastCause && nextHerds.length === 0) {
    turn.emit('extinction', herds[0].state.tile, 1, { species: species.id, cause: lastCause });
  }
  return nextHerds;
}
