// A player's save is a seed and a turn, so each of these hashes may change only with MODEL_VERSION or its content.
import { expect, test } from 'vitest';
import { createTestSimulator, createTestRecipe } from '../support/worlds';

const ENVIRONMENTS = ['earth', 'cave', 'ether', 'red-planet', 'gas-giant', 'magical-earth', 'silicon'];
const WORLDS = [
  { seed: 1, width: 48, height: 30 },
  { seed: 4_000_000_000, width: 75, height: 44 },
];

test('every library environment keeps its hashes at turns 0 and 14', async () => {
  const simulator = await createTestSimulator();
  const lines = ENVIRONMENTS.flatMap((name) =>
    WORLDS.map((options) => {
      const world = simulator.open(createTestRecipe(name, options));
      const initialHash = world.hash();
      world.seek(14);
      return `${name} ${options.seed} ${options.width}x${options.height} ${initialHash} ${world.hash()}\n`;
    }),
  );
  await expect(lines.join('')).toMatchFileSnapshot('snapshots/world-hashes.snap');
});
