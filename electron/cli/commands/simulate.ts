import type { Command } from 'commander';
import { readTileValues } from '@shared/authoring/exports/tile-values';
import type { LivingWorld } from '@shared/engine/simulation/living-world';
import { MODEL_VERSION } from '@shared/content/worlds/recipe';
import { type Timing, runWithWorld } from '../../services/simulation/headless-world';
import { parseCommaList } from '../option-parsers';
import { openProject } from '../project-options';
import { formatFractionAsPercent, printResult, formatTable } from '../terminal';
import { addWorldOptions, createWorldRun, type WorldOptions } from '../world-options';

type Options = WorldOptions & { fields?: string[] };

const roundToTenths = (value: number): number => Math.round(value * 10) / 10;

function summarizeField(name: string, values: (number | string)[]): string[] {
  if (typeof values[0] === 'string') return [name, [...new Set(values)].filter(Boolean).sort().join(' ')];
  const sorted = Float64Array.from(values as number[]).sort();
  return [name, `least ${sorted[0]}, median ${sorted[sorted.length >> 1]}, greatest ${sorted.at(-1)}`];
}

function reportWorld(world: LivingWorld, seed: number, timing: Timing, options: Options): void {
  const { environment, grid, turn } = world;
  const { width, height } = grid;
  const statistics = world.computeStatistics();
  const counts = environment.biomes.map(({ id }, index) => [id, statistics.biomeTiles[index]] as const);
  const result = {
    ...{ hash: world.hash(), environment: environment.id, seed, width, height, turn, model_version: MODEL_VERSION },
    land_fraction: statistics.landFraction,
    biomes: Object.fromEntries(counts),
    gaps: world.generated.gaps,
    shares: statistics.shares,
    populations: statistics.populations,
    timing_ms: { generate: roundToTenths(timing.generate), turns: roundToTenths(timing.turns) },
    fields: readTileValues(world, options.fields ?? []),
  };
  printResult(options, result, ({ hash, fields }) => [
    `${environment.name}, seed ${seed}, ${width}x${height}, turn ${turn}: ${formatFractionAsPercent(statistics.landFraction)} land`,
    '',
    ...formatTable(
      counts
        .toSorted(([, a], [, b]) => b - a)
        .map(([id, tiles]) => [id, tiles.toLocaleString('en-US'), formatFractionAsPercent(tiles / (width * height))]),
    ),
    '',
    ...formatTable([
      ...Object.entries(fields).map(([name, values]) => summarizeField(name, values)),
      ['time', `${result.timing_ms.generate} ms to generate, ${result.timing_ms.turns} ms for the turns`],
      ['hash', hash],
    ]),
  ]);
}

export default function defineSimulateCommand(command: Command): void {
  addWorldOptions(command)
    .description('generate a world and play its turns')
    .option('--fields <a,b>', 'fields to give for every tile', parseCommaList)
    .action(async (path: string, options: Options) => {
      const run = await createWorldRun(openProject(path, options), options);
      await runWithWorld(run, (world, timing) => reportWorld(world, run.recipe.seed, timing, options));
    });
}
