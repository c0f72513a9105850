import { expect, test } from 'vitest';
import { createFrameSource, LensView } from '@shared/gameplay/lenses/lens-view';
import { getBuiltinLens, builtinRamps } from '../../../tests/support/playtests';
import { createTestSimulator, createTestRecipe } from '../../../tests/support/worlds';
import { createLensPaint } from './lens-paint';

test('{biome} in a tooltip is the biome, even under a cover', async () => {
  const world = (await createTestSimulator()).open(createTestRecipe()).seek(1);
  const { environment } = world;
  const frame = world.frame(['temperature']);
  const temperatureLens = getBuiltinLens('temperature');
  const lens = { ...temperatureLens, gameplay: { ...temperatureLens.gameplay, tooltip_format: '{biome}' } };
  const coveredTile = frame.cover.findIndex((cover) => cover > 0);

  const paint = createLensPaint([new LensView(lens, createFrameSource(frame))], builtinRamps, { frame, environment });
  expect(paint.describe(coveredTile).rows[0].value).toBe(environment.biomes[frame.biome[coveredTile]].name);
});
