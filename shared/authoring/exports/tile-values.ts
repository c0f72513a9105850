import { listKoppenCodes } from '../../engine/generation/climate-normals/koppen';
import { UserError } from '../../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../../base/diagnostics/suggest';
import type { LivingWorld } from '../../engine/simulation/living-world';

type Values = (number | string)[];

/** Readers for the fields that are exported as ids or metres instead of their stored values. */
const READERS = new Map<string, (world: LivingWorld) => Values>([
  ['biome', ({ biome, environment }) => Array.from(biome, (index) => environment.biomes[index].id)],
  ['cover', ({ cover, environment }) => Array.from(cover, (index) => environment.runtimeBiomes[index - 1]?.id ?? '')],
  ['koppen', ({ generated }) => listKoppenCodes(generated.normals)],
  ['elevation', ({ generated }) => Array.from(generated.heightM)],
]);

function readFieldValues(world: LivingWorld, name: string): Values {
  const reader = READERS.get(name);
  if (reader) return reader(world);
  const field = world.field(name);
  // Rounds to six decimal places, to remove float32 rounding noise from the output.
  if (field) return Array.from(field, (value) => Math.round(value * 1e6) / 1e6);
  const { hint } = getNameHint(name, new Set([...READERS.keys(), ...world.fieldNames]));
  throw new UserError('unknown-field', `This world has no field ${quoteText(name)}${hint}`);
}

/** Returns each field in `names` as an array with one value per tile. */
export const readTileValues = (world: LivingWorld, names: string[]): Record<string, Values> =>
  Object.fromEntries(names.map((name) => [name, readFieldValues(world, name)]));
