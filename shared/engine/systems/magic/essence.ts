import { defineRowKernel } from '../../kernels/kernels';
import { stepBufferPairs, bindFields, createBufferPairs } from '../framework/slots';
import type { BuiltinSystem } from '../framework/builtin-system';

const stepLifeAndDeathFields = defineRowKernel('stepLifeAndDeathFields');

const LIFE_SOURCE_FIELDS = ['biomass', 'greenness', 'wildlife', 'fish_stock', 'reef_health', 'mana'];
const INPUT_FIELDS = [...LIFE_SOURCE_FIELDS, 'litter', 'fire', 'eruption', 'corruption'];
const SPIN_UP_YEARS = 100;

/**
 * Simulates the `life_force` and `death_force` fields, which derive from the plant, animal, fire, mana and corruption
 * fields of other systems.
 */
export const essence: BuiltinSystem = {
  name: 'essence',
  domain: 'life',
  scale: 'ecological',
  isEnabled: (environment) => environment.systems.includes('essence'),
  start(context) {
    const { tiles } = context;
    const pairs = createBufferPairs(context, ['life', 'death']);
    const updateEssence = (): void => stepBufferPairs(tiles, pairs, () => stepLifeAndDeathFields(tiles));
    bindFields(tiles, context, INPUT_FIELDS);
    tiles.setNumbers({ stepYears: SPIN_UP_YEARS });
    updateEssence();
    return {
      step(turn) {
        bindFields(tiles, turn, INPUT_FIELDS);
        updateEssence();
      },
      fields: () => ({ life_force: pairs.life.now, death_force: pairs.death.now }),
    };
  },
};
