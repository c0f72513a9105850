import { defineRowKernel } from '../../kernels/kernels';
import { stepBufferPairs, bindBiomeTable, bindFields, bindBufferPairs, createBufferPairs } from '../framework/slots';
import { getSlowTurn } from '../framework/slow-step';
import type { SystemContext, BuiltinSystem, TurnContext } from '../framework/builtin-system';
import { bindTemperatureScale } from './conditions';
import { createInitialHerds, createJuvenileHerd, stepHerds, type Herd } from './herds';
import { SpeciesHabitat } from './species-habitat';

const initialiseReefs = defineRowKernel('initialiseReefs');
const stepAnimals = defineRowKernel<[fillToCapacity: boolean]>('stepAnimals');

const LAND_INPUT_FIELDS = ['food', 'burn_scar', 'snow', 'corruption'];
const WATER_INPUT_FIELDS = [
  'sea_ice',
  'current_speed',
  'flow',
  'salinity',
  'temperature',
  'temperature_min',
  'temperature_max',
];
const INPUT_FIELDS = [...LAND_INPUT_FIELDS, ...WATER_INPUT_FIELDS];

/**
 * Creates a herd on `tile` of the species with the highest food supply there, and emits a `birth` event. Does nothing
 * if no species has a supply above 0.
 */
function forceBirth(habitats: SpeciesHabitat[], herds: Herd[][], tile: number, turn: TurnContext): void {
  const foodSupplies = habitats.map((speciesHabitat) => speciesHabitat.getFoodSupply(tile));
  const best = foodSupplies.indexOf(Math.max(...foodSupplies));
  if (!(foodSupplies[best] > 0)) return;
  const herd = createJuvenileHerd(habitats[best], tile);
  herds[best].push(herd);
  turn.emit('birth', tile, 0.6, { species: herd.species, pos: herd.pos });
}

const countAnimals = (herds: Herd[]): number => herds.reduce((sum, { state }) => sum + Math.round(state.animals), 0);

export const ecosystem: BuiltinSystem = {
  name: 'ecosystem',
  domain: 'life',
  scale: 'ecological',
  inputs: { harvest: 'The share of the wildlife and fish that is taken in a year.' },
  isEnabled: (environment) => environment.hasEcology,
  start(context) {
    const { tiles, environment } = context;
    const pairs = createBufferPairs(context, ['habitat', 'wildlife', 'fish', 'reef']);
    /** `herds` is indexed like `environment.species`. `lastId` is the most recently allocated herd id. */
    const saved = { herds: [] as Herd[][], lastId: 0 };
    const habitats = environment.species.map((species) => new SpeciesHabitat(species, context, () => ++saved.lastId));
    const foods = { plants: pairs.habitat, meat: pairs.wildlife, fish: pairs.fish };

    function updateHabitats(fieldSource: SystemContext | TurnContext): void {
      for (const speciesHabitat of habitats) speciesHabitat.update(fieldSource, foods[speciesHabitat.species.diet].now);
    }

    bindTemperatureScale(context);
    bindBiomeTable(context, 'faunaCapacity', (biome) => biome.fauna_capacity);
    bindFields(tiles, context, [...INPUT_FIELDS, 'harvest']);
    bindBufferPairs(tiles, pairs);
    initialiseReefs(tiles);
    stepBufferPairs(tiles, pairs, () => stepAnimals(tiles, true));
    updateHabitats(context);
    saved.herds = habitats.map(createInitialHerds);

    return {
      saved,
      step(turn) {
        const slowStep = getSlowTurn(turn, environment, 2);
        if (slowStep) {
          bindFields(tiles, slowStep, INPUT_FIELDS);
          tiles.bind('harvest', slowStep.input('harvest'));
          stepBufferPairs(tiles, pairs, () => stepAnimals(tiles, false));
        }
        updateHabitats(turn);
        saved.herds = habitats.map((speciesHabitat, index) => stepHerds(speciesHabitat, saved.herds[index], turn));
        for (const tile of turn.forced('birth')) forceBirth(habitats, saved.herds, tile, turn);
      },
      fields() {
        const herds: Herd[] = [];
        const populations: Record<string, number> = Object.create(null);
        habitats.forEach(({ species }, index) => {
          herds.push(...saved.herds[index]);
          populations[species.id] = countAnimals(saved.herds[index]);
        });
        return {
          habitat_suitability: pairs.habitat.now,
          wildlife: pairs.wildlife.now,
          fish_stock: pairs.fish.now,
          reef_health: pairs.reef.now,
          herds,
          populations,
        };
      },
    };
  },
};
