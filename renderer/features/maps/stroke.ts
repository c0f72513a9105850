import { applyReliefBrush, type BrushTip, type ReliefBrush } from '@shared/authoring/maps/brushes';
import type { HandMadeMap, Pin } from '@shared/project/recipes/hand-made-map';
import { toRelief, updatePins, setPins } from '@shared/authoring/maps/map-edits';
import { ReliefWriter } from '@shared/authoring/maps/relief-rows';
import { listTilesWithin } from '@shared/base/hex/hex-grid';
import type { Relief } from '@shared/content/worlds/recipe';
import type { WorldFrame } from '@shared/content/worlds/world-frame';
import type { Workspace } from '../../workspace/workspace.svelte';
import { createMap, createUniqueMapId } from './map-actions';

export type BrushKind = ReliefBrush | 'pin' | 'unpin';

export interface BrushSetting extends BrushTip {
  kind: BrushKind;
  biome: string;
}

export const BRUSH_LABELS: Record<BrushKind, string> = {
  raise: 'Raise the ground',
  lower: 'Lower the ground',
  smooth: 'Smooth the ground',
  pin: 'Pin a biome',
  unpin: 'Remove pins',
};

const MERGE_KEY = 'brush stroke';

/**
 * One brush stroke. It accumulates brush applications in memory, and all of its writes to the map file merge into one
 * undo step.
 */
export class Stroke {
  private readonly path: string;
  private readonly relief: Relief;
  private readonly writer: ReliefWriter;
  private readonly changedRows = new Set<number>();
  private pins: Pin[];
  private isDirty = false;

  /**
   * If `map` is undefined, the displayed world is generated, and the constructor creates a map from the relief of
   * `frame`.
   */
  constructor(
    private readonly workspace: Workspace,
    private readonly frame: WorldFrame,
    map: HandMadeMap | undefined,
    private readonly brush: BrushSetting,
  ) {
    const stored = map?.relief;
    const fits = stored?.width === frame.width && stored.height === frame.height;
    this.relief = fits ? { ...stored, heightM: stored.heightM.slice() } : toRelief(frame, frame.landform);
    this.pins = map?.pins ?? [];
    workspace.endGesture();
    this.path = map?.file.path ?? createMap(workspace, createUniqueMapId(workspace), this.relief, MERGE_KEY);
    this.writer = new ReliefWriter(this.path, this.relief, fits || !map);
  }

  applyBrush(tile: number): void {
    const { frame, brush } = this;
    if (brush.kind === 'pin' || brush.kind === 'unpin') {
      this.pins = updatePins(
        this.pins,
        frame,
        listTilesWithin(frame, tile, brush.radius),
        brush.kind === 'pin' ? brush.biome : undefined,
      );
    } else {
      const changedTiles = applyReliefBrush(frame, this.relief.heightM, tile, brush.kind, brush);
      for (const changedTile of changedTiles) this.changedRows.add(Math.floor(changedTile / frame.width));
    }
    this.isDirty = true;
  }

  write(): void {
    // An undo during the stroke may have deleted the map.
    if (!this.isDirty || !this.workspace.files.has(this.path)) return;
    this.isDirty = false;
    const { kind } = this.brush;
    const builder = this.workspace.edit();
    if (kind === 'pin' || kind === 'unpin') setPins(builder, this.path, this.pins);
    else this.writer.write(builder, this.changedRows);
    this.changedRows.clear();
    this.workspace.apply(builder.build(BRUSH_LABELS[kind]), MERGE_KEY);
  }
}
