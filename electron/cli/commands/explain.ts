import { type Command, InvalidArgumentError, Option } from 'commander';
import { toBounds } from '@shared/engine/classification/bounds';
import {
  explainTileClassification,
  type Suggestion,
  type BiomeEvaluation,
  evaluateBiome,
} from '@shared/engine/classification/reasoning';
import * as wording from '@shared/engine/classification/descriptions';
import { type Location, UserError } from '@shared/base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '@shared/base/diagnostics/suggest';
import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
import { formatValue } from '@shared/content/fields/field';
import { describeField } from '@shared/content/fields/field-table';
import type { TileCoordinate } from '@shared/base/hex/hex-paths';
import type { LivingWorld } from '@shared/engine/simulation/living-world';
import { findSmallestBiomeChange } from '@shared/engine/simulation/smallest-biome-change';
import { runWithWorld } from '../../services/simulation/headless-world';
import { openProject } from '../project-options';
import { printResult, formatTable } from '../terminal';
import { addWorldOptions, createWorldRun, type WorldOptions } from '../world-options';

type Options = WorldOptions & { tile?: TileCoordinate; biome?: string };
type SourceLocation = Pick<Location, 'file' | 'line' | 'column'>;

interface Explanation {
  json: object;
  lines: string[];
}

interface BiomeReport {
  id: string;
  source: SourceLocation;
  margins: object[];
  lines: string[];
}

function parseTile(text: string): TileCoordinate {
  const match = /^(\d+)\s*,\s*(\d+)$/.exec(text.trim());
  if (!match) throw new InvalidArgumentError('Give the column and the row, counted from 0, as in 40,12.');
  return [Number(match[1]), Number(match[2])];
}

const toSourceLocation = ({ file, line, column }: Location): SourceLocation => ({ file, line, column });
const formatLocation = ({ file, line }: SourceLocation): string => `${file}:${line}`;

/** Formats a biome's `evaluation` on a tile, with the source location of each of its ranges. */
function createBiomeReport({ biomes, environment }: ResolvedEnvironment, evaluation: BiomeEvaluation): BiomeReport {
  const biome = biomes[evaluation.biome];
  const source = toSourceLocation(biome.definition!);
  const margins = evaluation.margins.map((margin) => ({
    ...margin,
    source: toSourceLocation(biome.findOrigin(['climate', margin.key]) ?? biome.definition!),
  }));
  const rows = margins.map((margin) => [
    `  ${margin.key}`,
    formatValue(describeField(margin.key), margin.value, environment.climate),
    wording.formatRange(margin.key, [margin.low, margin.high], environment),
    wording.describeMargin(margin, environment),
    formatLocation(margin.source),
  ]);
  return {
    id: biome.value.id,
    source,
    margins: margins.map(({ key, value, low, high, margin, source }) => ({
      ...{ field: key, value, range: [low, high], margin, source },
    })),
    lines: [`${biome.value.name} (${formatLocation(source)})`, ...formatTable(rows)],
  };
}

const toSuggestionJson = ({ biomes }: ResolvedEnvironment, { biome, ranges, priority }: Suggestion): object => ({
  biome: biomes[biome].value.id,
  climate: ranges,
  priority,
});

function explainTileBiome(
  world: LivingWorld,
  resolved: ResolvedEnvironment,
  [column, row]: TileCoordinate,
): Explanation {
  const { width, height } = world.grid;
  if (column >= width || row >= height) {
    throw new UserError(
      'bad-tile',
      `There is no tile ${column},${row}. They run from 0,0 to ${width - 1},${height - 1}.`,
    );
  }
  const { environment } = resolved;
  const tile = row * width + column;
  const { isWater, fixed, cover, climate } = world.inspect(tile);
  const getFieldValue = (field: string): number | undefined => world.rangeField(field)?.[tile];
  const reasoning = explainTileClassification(environment, isWater, getFieldValue);

  const index = world.biome[tile];
  const isInSuccession = index !== reasoning.winner.biome;
  const current = createBiomeReport(
    resolved,
    evaluateBiome({ index, bounds: toBounds(environment.biomes[index].climate) }, getFieldValue),
  );
  const runnerUpEvaluation = isInSuccession ? reasoning.winner : reasoning.runnerUp;
  const runnerUp = runnerUpEvaluation && createBiomeReport(resolved, runnerUpEvaluation);
  const suggestion = fixed || isInSuccession ? undefined : reasoning.suggestion;
  const smallestChange = suggestion && findSmallestBiomeChange(world, tile);
  let reason = wording.describeDecision(reasoning, environment);
  if (fixed) reason = 'A pin or a placement rule put it here, whatever the ranges say.';
  else if (isInSuccession) reason = 'Its climate has changed, and the runner-up is slowly taking its place.';
  return {
    json: {
      ...{
        tile: [column, row],
        biome: current.id,
        source: current.source,
        margins: current.margins,
        cover: cover ?? null,
      },
      decided_by: fixed ? 'placement' : isInSuccession ? 'succession' : reasoning.decidedBy,
      gap: reasoning.gap,
      reason,
      runner_up: runnerUp?.id ?? null,
      runner_up_source: runnerUp?.source ?? null,
      runner_up_margins: runnerUp?.margins ?? [],
      suggestion: suggestion ? toSuggestionJson(resolved, suggestion) : null,
      smallest_change: smallestChange
        ? {
            edits: smallestChange.edits.map((edit) => toSuggestionJson(resolved, edit)),
            changed_tiles: smallestChange.changedTileCount,
          }
        : null,
      koppen: climate.koppen,
      causes: climate.causes,
    },
    lines: [
      `Tile ${column},${row} is ${current.lines[0]}`,
      ...current.lines.slice(1),
      reason,
      ...(runnerUp ? ['', `Runner-up: ${runnerUp.lines[0]}`, ...runnerUp.lines.slice(1)] : []),
      ...(smallestChange ? [`To flip the tile: ${wording.describeBiomeChange(smallestChange, environment)}`] : []),
      '',
      `Climate: ${climate.koppenName} (${climate.koppen})`,
      ...climate.causes.map(({ text }) => `  ${text}`),
    ],
  };
}

function explainBiomeAbsence(world: LivingWorld, resolved: ResolvedEnvironment, id: string): Explanation {
  const { environment, biomes, excluded } = resolved;
  const index = biomes.findIndex(({ value }) => value.id === id);
  if (index < 0) {
    if (environment.runtimeBiomes.some((cover) => cover.id === id)) {
      const message = `${quoteText(id)} is a runtime biome, which its own conditions lay over others each turn. Ask about a biome beneath it.`;
      throw new UserError('runtime-biome', message);
    }
    const excludedBiome = excluded.find(({ value }) => value.id === id);
    const { hint } = getNameHint(
      id,
      environment.biomes.map((biome) => biome.id),
    );
    if (!excludedBiome)
      throw new UserError('unknown-biome', `${quoteText(environment.id)} has no biome ${quoteText(id)}${hint}`);
    const reason = `${excludedBiome.value.name} is excluded from ${environment.name}. Take it out of "excludes" to bring it back.`;
    const json = {
      biome: id,
      source: toSourceLocation(excludedBiome.definition!),
      status: 'excluded',
      tiles: 0,
      reason,
      runner_up: null,
    };
    return { json, lines: [reason] };
  }

  const absence = world.explainBiomeAbsence(index);
  const reason = wording.describeAbsence(index, absence, environment);
  const source = toSourceLocation(biomes[index].definition!);
  const tiles = absence.kind === 'present' ? absence.tiles : 0;
  const json = { biome: id, source, status: absence.kind, tiles, reason, runner_up: null };
  if (!('tile' in absence)) return { json, lines: [reason, `Defined at ${formatLocation(source)}`] };

  const tile = [absence.tile % world.grid.width, Math.floor(absence.tile / world.grid.width)];
  const { margins, lines } = createBiomeReport(resolved, absence.verdict);
  const hidingBiomes = absence.kind === 'hidden' ? absence.hiddenBy : [];
  return {
    json: {
      ...{ ...json, tile, margins, suggestion: toSuggestionJson(resolved, absence.suggestion) },
      hidden_by: hidingBiomes.map((hidingBiome) => ({
        biome: biomes[hidingBiome.biome].value.id,
        tiles: hidingBiome.tiles,
      })),
    },
    lines: [
      ...[reason, '', `On tile ${tile.join(',')}: ${lines[0]}`, ...lines.slice(1)],
      `To give it that tile: ${wording.describeSuggestion(absence.suggestion, environment)}`,
    ],
  };
}

export default function defineExplainCommand(command: Command): void {
  addWorldOptions(command)
    .description('say why a tile has its biome, or why a biome never appears')
    .addOption(
      new Option('--tile <col,row>', 'the tile to explain, counted from 0,0').argParser(parseTile).conflicts('biome'),
    )
    .option('--biome <id>', 'the biome to look for')
    .action(async (path: string, options: Options) => {
      const { tile, biome } = options;
      if (!tile && biome === undefined) command.error('error: give --tile COL,ROW or --biome ID');
      const project = openProject(path, options);
      const run = await createWorldRun(project, options);
      const resolved = project.environment(run.recipe.environment.id, options.pack);
      const { json, lines } = await runWithWorld(run, (world) =>
        tile ? explainTileBiome(world, resolved, tile) : explainBiomeAbsence(world, resolved, biome!),
      );
      printResult(options, json, () => lines);
    });
}
