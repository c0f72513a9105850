import { FIELDS, findBuiltinField } from '../../../content/fields/field-table';
import type { GeneratedWorld } from '../../generation/generated-world';
import { defineRowKernel } from '../../kernels/kernels';
import type { Tiles } from '../../kernels/tiles';
import { copyArray, type SystemState } from './system-state';

const updateRunningMean = defineRowKernel<[values: Float32Array, mean: Float32Array]>('updateRunningMean');

const ANNUAL_MEANS = new Set(FIELDS.map((field) => field.annualMean));

type FieldLookup = (name: string) => Float32Array | undefined;

/**
 * The field values that biome ranges are tested against: the generated values of terrain fields, and a running annual
 * mean of fields that change during the simulation.
 */
export class RangeValues {
  readonly #tiles: Tiles;
  readonly #means = new Map<string, Float32Array>();

  constructor(
    private readonly generated: GeneratedWorld,
    private readonly state: SystemState,
  ) {
    this.#tiles = state.createTiles();
  }

  /**
   * Allocates a running mean for each field in `names`, except for missing fields, static fields and fields that
   * already are annual means. Call it after every system has started.
   */
  initialiseMeans(names: readonly string[], getLiveField: FieldLookup): void {
    for (const name of names) {
      const values = getLiveField(name);
      const normal = this.generated.fields[name];
      if (!values || values === normal || ANNUAL_MEANS.has(name) || this.#isTerrainField(name)) continue;
      const mean = this.state.hidden(Float32Array);
      copyArray(this.#tiles, normal ?? values, mean);
      this.#means.set(name, mean);
    }
  }

  updateMeans(getLiveField: FieldLookup, years: number): void {
    this.#tiles.setNumbers({ stepYears: years });
    for (const [name, mean] of this.#means) updateRunningMean(this.#tiles, getLiveField(name) ?? mean, mean);
  }

  getField(name: string, getLiveField: FieldLookup): Float32Array | undefined {
    return this.#isTerrainField(name) ? this.generated.fields[name] : (this.#means.get(name) ?? getLiveField(name));
  }

  #isTerrainField(name: string): boolean {
    return findBuiltinField(name)?.system === 'terrain' && name in this.generated.fields;
  }
}
