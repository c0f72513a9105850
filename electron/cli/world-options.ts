import { readFileSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { acceptsOption, type ExportFormat } from '@shared/authoring/exports/export-formats';
import { getMapSizeError } from '@shared/content/worlds/recipe-checks';
import type { Project } from '@shared/project/project';
import type { Range } from '@shared/base/schema/schema-types';
import type { WorldRecipe } from '@shared/content/worlds/recipe';
import { resolveRecipe } from '@shared/project/recipes/resolve-recipe';
import { MAX_SEED } from '@shared/content/worlds/world-arguments';
import type { WorldRun } from '../services/simulation/headless-world';
import { createIntegerParser } from './option-parsers';
import { addProjectOptions, type ProjectOptions } from './project-options';
import { createProgressReporter } from './terminal';

export interface WorldOptions extends ProjectOptions {
  seed?: number;
  size?: { width: number; height: number };
  turns?: number;
  threads?: number;
  map?: string;
  heightmap?: string;
  heightRange?: Range;
}

function parseSize(text: string): WorldOptions['size'] {
  const [width, height] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (!width || !height) throw new InvalidArgumentError('Give the width and height in hexes, as in 128x80.');
  const sizeError = getMapSizeError(width, height);
  if (sizeError) throw new InvalidArgumentError(sizeError);
  return { width, height };
}

function parseHeightRange(text: string): Range {
  const bounds = text.split(',').map((bound) => (bound.trim() ? Number(bound) : NaN));
  if (bounds.length === 2 && bounds.every(Number.isFinite) && bounds[0] < bounds[1]) return [bounds[0], bounds[1]];
  throw new InvalidArgumentError('Give the metres at black and then at white, as in --height-range=-8000,6000.');
}

/** Adds the `<project>` argument, and the options that select a world. */
export const addWorldOptions = (command: Command): Command =>
  addProjectOptions(command)
    .option('--seed <number>', "the world's seed (default: the pack's, or 1)", createIntegerParser(0, MAX_SEED))
    .option('--size <WxH>', "the size in hexes (default: the pack's, or 128x80)", parseSize)
    .option('--turns <number>', 'how many turns to play (default: 0)', createIntegerParser(0, 1_000_000))
    .option('--threads <number>', 'how many threads to use; the result is the same', createIntegerParser(1, 64))
    .option('--map <id>', "one of the pack's hand-made maps")
    .option('--heightmap <file>', 'a PNG to take the relief from, whose rows run from pole to pole')
    .option('--height-range <min,max>', "the metres at a heightmap's black and white", parseHeightRange)
    .hook('preAction', () => {
      const { heightmap, heightRange, format } = command.opts<WorldOptions & { format?: ExportFormat }>();
      if (heightRange && heightmap === undefined && !(format && acceptsOption(format, 'heightRange')))
        command.error('error: --height-range goes with --heightmap');
      if (heightmap !== undefined && !heightRange)
        command.error('error: --heightmap needs the metres at its black and white, as in --height-range=-8000,6000');
    });

export async function createRecipeFromOptions(project: Project, options: WorldOptions): Promise<WorldRecipe> {
  const { pack, env: environment, seed, size, map, heightmap, heightRange } = options;
  const recipe = resolveRecipe(project, { pack, environment, seed, map, ...size });
  if (heightmap === undefined || !heightRange) return recipe;
  const { readHeightmap } = await import('@shared/engine/generation/heightmap');
  return { ...recipe, relief: readHeightmap(readFileSync(heightmap), heightRange, heightmap) };
}

/** Returns the argument for `runWithWorld`, with progress reporting for the turns. */
export async function createWorldRun(project: Project, options: WorldOptions): Promise<WorldRun> {
  return {
    recipe: await createRecipeFromOptions(project, options),
    turns: options.turns ?? 0,
    threads: options.threads,
    onTurn: createProgressReporter('Turn').update,
  };
}

/** Returns the files and directories that a command reads, which its output must not replace. */
export const listInputPaths = (path: string, { mod = [], heightmap }: WorldOptions): string[] => [
  path,
  ...mod,
  ...(heightmap ? [heightmap] : []),
];
