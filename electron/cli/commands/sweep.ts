import { InvalidArgumentError, type Command } from 'commander';
import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
import { parseSeeds } from '@shared/authoring/goals/seed-list';
import { groupGoalsByEnvironment } from '@shared/authoring/goals/sweep-plan';
import type { SeedResult } from '@shared/authoring/goals/evaluate-seed';
import { listSweepTargets } from '../../services/sweep/sweep-targets';
import { runSweepOnPool } from '../../services/sweep/sweep-pool';
import { EXIT } from '../exit-codes';
import { openProject } from '../project-options';
import { describeSweep, createSweepReport, type Revision } from '../sweep-report';
import { createProgressReporter, printResult } from '../terminal';
import { addWorldOptions, createRecipeFromOptions, type WorldOptions } from '../world-options';

interface Options extends WorldOptions {
  seeds?: number[];
  against?: string;
}

const DEFAULT_SEEDS = '1..50';

function parseSeedsOption(text: string): number[] {
  try {
    return parseSeeds(text);
  } catch (error) {
    throw new InvalidArgumentError(getErrorMessage(error));
  }
}

export default function defineSweepCommand(command: Command): void {
  addWorldOptions(command)
    .description("run many seeds, and check the pack's goals.json")
    .option('--seeds <list>', `such as 1..200 or 3,7,20..30 (default: ${DEFAULT_SEEDS})`, parseSeedsOption)
    .option('--against <project>', 'another revision, as a folder or a bundle, to compare on the same seeds')
    .action(async (path: string, options: Options) => {
      const project = openProject(path, options);
      const baseline = options.against === undefined ? undefined : openProject(options.against, options);
      const seeds = options.seeds ?? (options.seed === undefined ? parseSeeds(DEFAULT_SEEDS) : [options.seed]);
      const goals = groupGoalsByEnvironment(project.pack(options.pack), options.env);
      const { pack, map, size, turns: turn = 0, threads } = options;
      const targets = listSweepTargets(project, baseline, { pack, map, ...size, goals, turn, thumbnail: false });
      if (options.heightmap !== undefined) {
        const { relief } = await createRecipeFromOptions(project, options);
        for (const { recipe } of targets) recipe.relief = relief;
      }

      const [current, other] = [false, true].map((isBaseline): Revision => ({
        targets: targets.filter((target) => target.isBaseline === isBaseline),
        results: [],
      }));
      const progressReporter = createProgressReporter('World');
      const onResult = (result: SeedResult, { isBaseline }: { isBaseline: boolean }): void => {
        (isBaseline ? other : current).results.push(result);
        progressReporter.update(current.results.length + other.results.length, seeds.length * targets.length);
      };
      await runSweepOnPool({ targets, seeds, threads, onResult }).finally(progressReporter.finish);

      const result = createSweepReport(current, baseline && other);
      printResult(options, result, () => describeSweep(current, baseline && other));
      if (!result.met) process.exitCode = EXIT.problem;
    });
}
