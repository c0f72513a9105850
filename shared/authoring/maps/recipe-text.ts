import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import Type, { type Static } from 'typebox';
import { Check } from 'typebox/schema';
import { UserError } from '../../base/diagnostics/diagnostic';
import { getMapSizeError } from '../../content/worlds/recipe-checks';
import { JsonDocument } from '../../base/json/json-document';
import type { Project } from '../../project/project';
import { MODEL_VERSION, type WorldRecipe } from '../../content/worlds/recipe';
import { completeWorldSpec, resolveRecipe } from '../../project/recipes/resolve-recipe';
import { serializeModelInputs } from '../../content/worlds/recipe-comparison';
import { ForcedEventsSchema, WorldChoiceSchema, type WorldSpec } from '../../content/worlds/world-spec';
import { formatSize, parseSize } from '../../project/recipes/hand-made-map';
import { MapSchema } from '../../content/schemas/map-schema';

const Count = Type.Integer({ minimum: 0 });

/** A `WorldSpec` with compact keys for its size and forced events. A missing `map` means a generated world. */
const RecipeTextSchema = Type.Object({
  model: Count,
  ...Type.Omit(WorldChoiceSchema, ['width', 'height', 'forcedEvents']).properties,
  environment: Type.String(),
  seed: Type.Integer({ minimum: 0, maximum: 2 ** 32 - 1 }),
  size: MapSchema.properties.size,
  turn: Count,
  forced: Type.Optional(ForcedEventsSchema),
  content: Type.String(),
});

type RecipeText = Static<typeof RecipeTextSchema>;

export interface ParsedRecipe {
  spec: WorldSpec;
  turn: number;
  /** A message that explains why the world may differ from the one that was copied. */
  caveat?: string;
}

/** Returns a hash of the rules and relief that determine the world. Names and colours do not affect it. */
function computeFingerprint(recipe: WorldRecipe): string {
  const hash = sha256.create();
  for (const part of [recipe, recipe.overlays]) {
    if (part) hash.update(utf8ToBytes(serializeModelInputs(part)));
    if (part?.relief) hash.update(new Uint8Array(part.relief.heightM.buffer));
  }
  return hash.digest().toHex().slice(0, 12);
}

/** Serializes `spec` and `turn` as one line of JSON for sharing. */
export function formatRecipeText(project: Project, spec: WorldSpec, turn: number): string {
  const { width, height, map, forcedEvents, ...otherInputs } = spec;
  const text: RecipeText = {
    model: MODEL_VERSION,
    ...otherInputs,
    map: map || undefined,
    size: formatSize(spec),
    turn,
    forced: forcedEvents.length > 0 ? forcedEvents : undefined,
    content: computeFingerprint(resolveRecipe(project, spec)),
  };
  return JSON.stringify(text);
}

/**
 * Parses the output of `formatRecipeText`. Throws a `UserError` if `text` is not a recipe, or names content that
 * `project` lacks.
 */
export function parseRecipeText(project: Project, text: string): ParsedRecipe {
  // Chat clients wrap text in backticks and replace straight quotes with curly ones.
  const { value } = new JsonDocument(
    'recipe',
    text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replaceAll(/[“”]/g, '"'),
  );
  if (!Check(RecipeTextSchema, value))
    throw new UserError(
      'bad-recipe',
      'Invalid recipe: expected the complete JSON object from Copy Recipe, from { to }.',
    );
  const { model, map = '', size, turn, forced, content, ...otherInputs } = value as RecipeText;
  const choice = { ...otherInputs, map, forcedEvents: forced, ...parseSize(size) };
  const sizeError = getMapSizeError(choice.width, choice.height);
  if (sizeError) throw new UserError('bad-recipe', sizeError);
  const spec = completeWorldSpec(project, choice);
  const isSameContent = computeFingerprint(resolveRecipe(project, spec)) === content;
  if (model !== MODEL_VERSION)
    return { spec, turn, caveat: 'The recipe was made with another version of the model, so this world may differ.' };
  return {
    spec,
    turn,
    caveat: isSameContent
      ? undefined
      : 'The recipe was made with other rules or another relief than this project has, so this world may differ.',
  };
}
