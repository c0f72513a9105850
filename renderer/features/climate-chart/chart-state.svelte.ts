import type { Biome } from '@shared/content/schemas/biome-schema';
import type { Medium } from '@shared/authoring/checks/environments/coverage';
import { describeField } from '@shared/content/fields/field-table';
import type { Range } from '@shared/base/schema/schema-types';
import { untrack } from 'svelte';
import { createBiomeForm } from '../../components/biomes/biome-forms';
import { EditScope } from '../../components/biomes/edit-scope.svelte';
import { isWaterBiome } from '../../components/biomes/biome-coverage';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';
import { findConnectedEdges, findClimateKey, getClimateRange, computeDragLimits, type Edge } from './boundaries';

/** The climate chart's view state and edit operations. */
export class ChartState {
  medium = $state<Medium>('land');
  fieldsByMedium = $state({ land: ['temperature', 'moisture'], water: ['temperature', 'depth'] });

  movesNeighbours = $state(true);
  fitsWorld = $state(true);
  selectedId = $state<string>();
  /** The brushed region of the chart, in stored values. Its tiles are highlighted on the map. */
  brush = $state.raw<Range[]>();

  readonly fields = $derived(this.fieldsByMedium[this.medium]);

  /**
   * The biomes of the current medium, except those that have no climate ranges and are assigned by a placement rule.
   */
  readonly biomes: Biome[] = $derived.by(() => {
    const { biomes = [], placementRules = [] } = this.workspace.environment?.environment ?? {};
    const isPlacedByRuleOnly = ({ id, climate }: Biome): boolean =>
      Object.keys(climate).length === 0 && placementRules.some(({ biome }) => biome === id);
    return biomes.filter((biome) => isWaterBiome(biome) === (this.medium === 'water') && !isPlacedByRuleOnly(biome));
  });

  readonly selectedBiome = $derived(this.biomes.find(({ id }) => id === this.selectedId));

  constructor(private readonly workspace: Workspace) {
    const world = workspace.use(WorldState);
    $effect(() => {
      const { selection } = workspace;
      if (selection?.kind === 'biome') untrack(() => this.revealBiome(selection.id));
    });
    $effect(() => {
      const tile = world.selected;
      if (tile !== undefined) untrack(() => this.revealBiome(world.environment?.biomes[world.frame!.biome[tile]]?.id));
    });
  }

  selectBiome(id: string | undefined): void {
    const biome = this.workspace.environment?.environment.biomes.find((candidate) => candidate.id === id);
    if (biome) this.medium = isWaterBiome(biome) ? 'water' : 'land';
    [this.selectedId, this.brush] = [id, undefined];
  }

  /** The fields on which the selected biome has a range and that are on neither axis. */
  get unplottedFields(): string[] {
    const { selectedBiome, fields } = this;
    return Object.keys(selectedBiome?.climate ?? {}).filter((key) =>
      fields.every((field) => findClimateKey(selectedBiome!, field) !== key),
    );
  }

  /** Selects the biome `id`, and switches each axis on which it has no range to one of its unplotted fields. */
  revealBiome(id: string | undefined): void {
    this.selectBiome(id);
    for (const axis of [0, 1]) {
      const [unplottedField] = this.unplottedFields;
      if (unplottedField && !findClimateKey(this.selectedBiome!, this.fields[axis]))
        this.setAxisField(axis, unplottedField);
    }
  }

  setAxisField(axis: number, field: string): void {
    const { fields } = this;
    const name = describeField(field).name;
    this.fieldsByMedium[this.medium] = fields[1 - axis] === name ? fields.toReversed() : fields.with(axis, name);
    this.brush = undefined;
  }

  /**
   * Starts dragging the bound `end` of the selected biome's range on `field`. Adjacent edges move too, unless
   * `isSingleEdge` is true or `movesNeighbours` is false. Returns a setter whose calls merge into one undo step.
   */
  startEdgeDrag(field: string, end: Edge['end'], isSingleEdge: boolean): (value: number) => void {
    const { id, name } = this.selectedBiome!;
    const edges =
      isSingleEdge || !this.movesNeighbours ? [{ id, end }] : findConnectedEdges(this.biomes, { id, end }, field);
    const [min, max] = computeDragLimits(this.biomes, edges, field);
    return (requestedValue) => {
      const { workspace } = this;
      const resolved = workspace.environment!;
      const value = Math.min(max, Math.max(min, requestedValue));
      const edit = workspace.edit();
      for (const edge of edges) {
        const biome = resolved.biomes.find((candidate) => candidate.value.id === edge.id)!;
        const range = getClimateRange(biome.value, field);
        if (range[edge.end] === value) continue;
        const form = createBiomeForm(workspace, resolved, biome, workspace.use(EditScope).value);
        const key = findClimateKey(biome.value, field);
        if (key === undefined) form.stageSet(edit, ['climate', field], range.with(edge.end, value));
        else form.stageSet(edit, ['climate', key, edge.end], value);
      }
      workspace.apply(edit.build(`Move a boundary of ${name}`), `boundary ${id} ${field} ${end}`);
    };
  }
}
