import { clamp } from '@shared/base/hex/hex-layout';
import { untrack } from 'svelte';
import type { MapTool } from '../../components/viewport/scene-data';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../../components/world/world-state.svelte';
import { findLocalPack } from './map-actions';
import { BRUSH_LABELS, Stroke, type BrushKind } from './stroke';

export const MAX_BRUSH_RADIUS = 12;

/** The active brush, if any. While one is active, it is the world's pointer tool. */
export class BrushState {
  kind: BrushKind | undefined = $state();
  reliefRadius = $state(2);
  pinRadius = $state(0);
  strength = $state(0.4);
  private selectedBiomeId = $state('');
  private readonly world: WorldState;
  private stroke: Stroke | undefined;

  constructor(private readonly workspace: Workspace) {
    const world = (this.world = workspace.use(WorldState));
    let brushTool: MapTool | undefined;
    $effect(() => {
      const tool = this.kind && this.isAvailable ? this.createTool(this.kind) : undefined;
      untrack(() => {
        if (tool || world.tool === brushTool) world.tool = tool;
        brushTool = tool;
      });
    });
    $effect(() => {
      // Another feature has replaced the pointer tool.
      if (world.tool !== brushTool) this.kind = undefined;
    });
    $effect(() => {
      // Writes the pending stroke only when the simulation is idle, which throttles the edits.
      if (!world.main.isBusy) untrack(() => this.flushStroke());
    });
  }

  get isAvailable(): boolean {
    return (
      findLocalPack(this.workspace) !== undefined && this.workspace.environmentId !== undefined && !this.world.override
    );
  }

  get isPinBrush(): boolean {
    return this.kind === 'pin' || this.kind === 'unpin';
  }

  get radius(): number {
    return this.isPinBrush ? this.pinRadius : this.reliefRadius;
  }

  set radius(radius: number) {
    this[this.isPinBrush ? 'pinRadius' : 'reliefRadius'] = clamp(radius, 0, MAX_BRUSH_RADIUS);
  }

  get biome(): string {
    const biomes = this.world.environment?.biomes ?? [];
    const selected =
      biomes.find(({ id }) => id === this.selectedBiomeId) ?? biomes.find(({ tags }) => tags.includes('is_grassland'));
    return (selected ?? biomes[0])?.id ?? '';
  }

  set biome(id: string) {
    this.selectedBiomeId = id;
  }

  /**
   * True if the frame matches the selected size and environment. A stroke starts from the frame's relief, which is
   * outdated after a change to the size or environment until the next frame arrives.
   */
  private get isFrameCurrent(): boolean {
    const { frame, environment, width, height } = this.world;
    return frame?.width === width && frame.height === height && environment?.id === this.workspace.environmentId;
  }

  private createTool(kind: BrushKind): MapTool {
    const { world, workspace } = this;
    const applyBrush = (tile: number): void => {
      this.stroke?.applyBrush(tile);
      // Deferred until the pointer move, which may cross many tiles, has been fully processed.
      setTimeout(() => world.main.isBusy || this.flushStroke());
    };
    const endStroke = (): void => {
      this.stroke = undefined;
      world.isDraft = false;
      workspace.endGesture();
    };
    const isAtMapSize = world.map?.width === world.width && world.map.height === world.height;
    return {
      label: BRUSH_LABELS[kind],
      radius: this.radius,
      marked:
        this.isPinBrush && isAtMapSize
          ? world.map?.pins.map(({ column, row }) => row * world.width + column)
          : undefined,
      down: (tile) => {
        this.stroke = this.beginStroke(kind);
        world.isDraft = this.stroke !== undefined;
        applyBrush(tile);
      },
      move: applyBrush,
      up: () => {
        this.flushStroke();
        endStroke();
      },
      cancel: () => {
        workspace.cancelGesture();
        endStroke();
      },
      sample: (tile) => (this.biome = world.environment?.biomes[world.frame!.biome[tile]]?.id ?? ''),
    };
  }

  private beginStroke(kind: BrushKind): Stroke | undefined {
    const { world, workspace } = this;
    const { frame, map } = world;
    const lock = map && workspace.getLock(map.file.path);
    if (world.isStale)
      workspace.showToast('This world is stale, so it cannot be painted. Mend the problem first.', {
        severity: 'warning',
      });
    else if (lock)
      workspace.showToast('This map belongs to another pack. New Map makes a copy of your own.', {
        severity: 'warning',
        actions: workspace.getUnlockActions(lock),
      });
    else if (map && (map.width !== world.width || map.height !== world.height)) {
      world.setSharedInputs({ width: map.width, height: map.height });
      workspace.showToast(`A map is painted at its own size, so the world is ${map.width} × ${map.height} again.`);
    } else if (frame && this.isFrameCurrent) {
      return new Stroke(workspace, frame, map, {
        kind,
        radius: this.radius,
        strength: this.strength,
        biome: this.biome,
      });
    }
    return undefined;
  }

  private flushStroke(): void {
    void this.workspace.runWithErrorToast(() => this.stroke?.write());
  }
}
