import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '@shared/base/diagnostics/suggest';
import type { LensRules } from '@shared/gameplay/lenses/lens-rules';
import { ObservationStore } from '@shared/gameplay/observation/observation-store';
import { storeToJson } from '@shared/gameplay/observation/serialization/store-json';
import { describeOverriddenResearchTurns } from '@shared/authoring/playtests/overruled-research';
import { createPlaytestJob } from '@shared/authoring/playtests/playtest-job';
import { type PlayerReport, runPlaytest } from '@shared/authoring/playtests/run-playtest';
import { summarizePlaytest } from '@shared/authoring/playtests/playtest-summary';
import { ContentFile } from '@shared/project/files/content-file';
import type { Project } from '@shared/project/project';
import { getFileStem } from '@shared/content/file-kinds/project-paths';
import { assertSafeOutputPath, writeOutput } from '../../services/export/write-output';
import { MAX_SEED } from '@shared/content/worlds/world-arguments';
import { runWithWorld } from '../../services/simulation/headless-world';
import { readText } from '../../services/project/read-directory';
import { getProjectRoot } from '../../services/project/read-project';
import { createIntegerParser } from '../option-parsers';
import { addProjectOptions, openProject, type ProjectOptions } from '../project-options';
import { createProgressReporter, printResult, formatTable } from '../terminal';

interface PlaytestOptions extends ProjectOptions {
  save?: string;
  seed?: number;
  map?: string;
  threads?: number;
}

function readExternalPlaytest(file: string, size: number): ContentFile {
  const text = readText(file, file, size);
  if (typeof text !== 'string') throw new UserError(text.code, `${file} cannot be read.`, [text]);
  return new ContentFile(file, text, { kind: 'playtest', owner: '', stem: getFileStem(file) });
}

/**
 * Resolves `name` as a path from the working directory, a path inside the project, or the name of a project playtest.
 */
function findPlaytest(project: Project, path: string, name: string, pack: string | undefined): ContentFile {
  const projectPlaytests = project.index.listByKind('playtest');
  const pathMatch = projectPlaytests.find((file) => resolve(getProjectRoot(path), file.path) === resolve(name));
  if (pathMatch) return pathMatch;
  const stats = statSync(name, { throwIfNoEntry: false });
  if (stats?.isFile()) return readExternalPlaytest(name, stats.size);
  const nameMatches = projectPlaytests.filter((file) => [file.path, file.stem, `${file.stem}.json`].includes(name));
  const found = nameMatches.find(({ owner }) => owner === project.pack(pack).entry?.directory) ?? nameMatches[0];
  if (found) return found;
  const { hint } = getNameHint(
    getFileStem(name),
    projectPlaytests.map(({ stem }) => stem),
  );
  throw new UserError('unknown-playtest', `There is no playtest ${quoteText(name)}${hint}`);
}

function formatComparison(players: PlayerReport[], { lenses }: LensRules): string[] {
  const createRow = (label: string, getCell: (player: PlayerReport) => string | number | null): string[] => [
    label,
    ...players.map((player) => getCell(player)?.toLocaleString('en-US', { maximumFractionDigits: 2 }) ?? 'none'),
  ];
  const { unit } = players[0].forecast;
  const summary = summarizePlaytest(players, lenses);
  return [
    ...formatTable([
      createRow('', ({ id }) => id),
      createRow('Hexes known', (player) => player.tiles_known),
      createRow('Records', (player) => player.records),
      createRow('Stored bytes', (player) => player.stored_bytes),
      createRow(`Forecast error, ${unit}`, ({ forecast }) => forecast.error),
      createRow(`"Same as last turn", ${unit}`, ({ forecast }) => forecast.persistence_error),
      createRow('Scored from turn', ({ forecast }) => (forecast.error === null ? null : forecast.scored_from)),
    ]),
    ...(players.some(({ forecast }) => forecast.error !== null && !forecast.unlocked)
      ? ['Where no forecast lens opens, the error is that of a forecast made from the records.']
      : []),
    '',
    ...formatTable([
      createRow('Lens', ({ id }) => id),
      ...lenses.map(({ id, name }) =>
        createRow(name, ({ lenses: { [id]: lens } }) => {
          const opens = lens.unlocked_turn === null ? 'locked' : `opens on ${lens.unlocked_turn}`;
          return `${opens}, ${lens.history_turns} turns of history`;
        }),
      ),
    ]),
    ...(summary.length > 0 ? ['', ...summary] : []),
  ];
}

export default function definePlaytestCommand(command: Command): void {
  addProjectOptions(command)
    .description("play a playtest's scouts and research, and compare what its players come to know")
    .argument('<playtest>', "a playtest file, or the name of one of the project's")
    .option('--save <dir>', "write each player's history there, as JSON and in the compact form")
    .option('--seed <number>', "play on another seed than the file's", createIntegerParser(0, MAX_SEED))
    .option('--map <id>', "play on another of the pack's hand-made maps than the file's")
    .option('--threads <number>', 'how many threads to use; the result is the same', createIntegerParser(1, 64))
    .action(async (path: string, name: string, options: PlaytestOptions) => {
      const { save, seed, map, env: environment, threads } = options;
      const project = openProject(path, options);
      const file = findPlaytest(project, path, name, options.pack);
      const pack =
        options.pack ?? project.packs.find(({ directory, root }) => directory === file.owner && root === '')?.id;
      const job = createPlaytestJob(project, file, pack, {
        ...(seed !== undefined && { seed }),
        ...(map !== undefined && { map }),
        ...(environment && { environment }),
      });
      const { spec, recipe, playtest: plan, rules } = job;
      const listSavePaths = (id: string): string[] =>
        save === undefined ? [] : [join(save, `${id}.hxob`), join(save, `${id}.json`)];
      for (const out of plan.players.flatMap(({ id }) => listSavePaths(id))) assertSafeOutputPath(out, [path, name]);

      const progressReporter = createProgressReporter('Turn');
      const onTurn = (turn: number): void => progressReporter.update(turn, plan.turns);
      const { hash, run } = await runWithWorld({ recipe, turns: 0, threads }, (world) => ({
        hash: world.hash(),
        run: runPlaytest(world, plan, rules, { onTurn }),
      }));
      progressReporter.finish();
      for (const { report: player, saved, history } of save === undefined ? [] : run.players) {
        const [compact, json] = listSavePaths(player.id);
        writeOutput(compact, saved);
        writeOutput(json, storeToJson(new ObservationStore(run.shape, history)));
      }
      const players = run.players.map((player) => player.report);
      const result = {
        environment: recipe.environment.id,
        map: spec.map,
        hash,
        seed: recipe.seed,
        size: plan.size,
        turns: plan.turns,
        players,
      };
      const notes = plan.players.flatMap((player) =>
        describeOverriddenResearchTurns(player, rules).map((sentence) => `${player.id}: ${sentence}`),
      );
      printResult(options, result, () => [
        ...formatComparison(players, rules),
        ...(notes.length > 0 ? ['', ...notes] : []),
      ]);
    });
}
