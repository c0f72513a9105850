import type { Classifier } from '../../classification/classifier';
import { toTagBits } from '../../classification/tag-bits';
import { defineRowKernel } from '../../kernels/kernels';
import type { RangeValues } from '../framework/range-values';
import { stepBufferPairs } from '../framework/slots';
import { getSlowStepInterval } from '../framework/slow-step';
import type { Pair, SystemContext, TurnContext } from '../framework/builtin-system';
import { copyArray } from '../framework/system-state';

const advanceSuccession = defineRowKernel<[yearsToChange: number]>('advanceSuccession');

const YEARS_TO_CHANGE = 6;
/**
 * The time in which every row is reclassified once, at one band of rows per step. It is not an integer number of years,
 * so that a row is classified in different seasons in successive periods.
 */
const RECLASSIFY_PERIOD_YEARS = 7 / 4;

export interface BiomeRules {
  classifier: Classifier;
  rangeValues: RangeValues;
  /** The biomes at turn 0. */
  startingBiome: Uint16Array;
}

/** Tracks each tile's biome and its gradual change toward the biome that matches its running means. */
export class Succession {
  readonly biome: Pair<Uint16Array>;
  readonly tags: Pair<Uint16Array>;
  readonly progress: Pair;
  readonly successor: Uint16Array;

  constructor(
    private readonly context: SystemContext,
    private readonly rules: BiomeRules,
  ) {
    const { tiles, environment } = context;
    this.biome = context.pair(Uint16Array);
    this.tags = context.pair(Uint16Array);
    this.progress = context.pair();
    this.successor = tiles.bind('successor', context.hidden(Uint16Array));
    tiles
      .getUint16Array('tagsByBiome', environment.biomes.length)
      .set(environment.biomes.map(({ tags }) => toTagBits(tags)));
    copyArray(tiles, rules.startingBiome, this.biome.now);
    copyArray(tiles, rules.startingBiome, this.successor);
    rules.classifier.writeTags(tiles, this.biome.now, this.tags.now);
  }

  step(turn: TurnContext): void {
    const { tiles, grid, environment } = this.context;
    const { classifier, rangeValues } = this.rules;
    tiles.setNumbers({ stepYears: turn.years });
    rangeValues.updateMeans(turn.read, turn.years);

    const bandCount = Math.ceil(
      (environment.climate.turns_per_year / getSlowStepInterval(environment)) * RECLASSIFY_PERIOD_YEARS,
    );
    const getBandStartRow = (band: number): number => Math.floor((grid.height * band) / bandCount);
    const band = turn.number % bandCount;
    const getField = (name: string): Float32Array | undefined => rangeValues.getField(name, turn.read);
    classifier.classify(tiles, getField, this.successor, [getBandStartRow(band), getBandStartRow(band + 1)]);

    const { biome, tags, progress } = this;
    stepBufferPairs(tiles, { biome, tags, progress }, () => advanceSuccession(tiles, YEARS_TO_CHANGE));
  }
}
