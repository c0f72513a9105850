import { findNearestTile } from '@shared/base/hex/hex-layout';
import { getTileIndex } from '@shared/base/hex/hex-grid';
import type { WorldFrame } from '@shared/content/worlds/world-frame';
import { on } from 'svelte/events';
import type { MapTool } from './scene-data';
import type { WorldScene } from './world-scene';

/** The maximum pointer movement, in pixels, for a press to count as a click rather than a drag. */
const CLICK_SLOP_PX = 4;
const STROKE_STEP_PX = 2;
const PAN_STEP = 0.1;
const ROTATION_STEP = Math.PI / 24;

const ARROWS: Partial<Record<string, [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface InputTarget {
  getFrame(): WorldFrame;
  getTool(): MapTool | undefined;
  getSelectedTile(): number | undefined;
  onHover(tile: number | undefined, pixel?: { x: number; y: number }): void;
  onPick(tile: number | undefined): void;
}

/**
 * Handles a key press: arrows pan, Shift+arrows orbit, Alt+arrows move the selection, plus and minus zoom, Enter
 * applies the tool or selects, and Escape deselects. Returns whether `event` was handled.
 */
function handleKeyDown(event: KeyboardEvent, { rig }: WorldScene, target: InputTarget): boolean {
  const arrow = ARROWS[event.key];
  const frame = target.getFrame();
  const selected = target.getSelectedTile();
  const centreTile = findNearestTile(rig.pose.grid, rig.pose);
  if (event.ctrlKey || event.metaKey) return false;
  if (arrow && event.altKey) {
    const tile =
      selected === undefined
        ? centreTile
        : getTileIndex(frame, (selected % frame.width) + arrow[0], Math.floor(selected / frame.width) + arrow[1]);
    if (tile < 0) return true;
    target.onPick(tile);
    if (rig.pose.framing !== 'whole') rig.focusTile(tile);
  } else if (arrow && event.shiftKey) {
    rig.move({ heading: rig.pose.heading + arrow[0] * ROTATION_STEP, tilt: rig.pose.tilt + arrow[1] * ROTATION_STEP });
  } else if (arrow) rig.pan(arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
  else if (['+', '=', '-'].includes(event.key)) rig.zoom(event.key === '-' ? -1 : 1);
  else if (event.key === 'Enter' && target.getTool()) {
    target.getTool()?.down(selected ?? centreTile);
    target.getTool()?.up?.();
  } else if (event.key === 'Enter') target.onPick(centreTile);
  else if (event.key === 'Escape' && selected !== undefined) target.onPick(undefined);
  else return false;
  return true;
}

/** Registers the hover, picking, tool and keyboard listeners on `canvas`. Returns a function that removes them. */
export function registerInputListeners(canvas: HTMLCanvasElement, scene: WorldScene, target: InputTarget): () => void {
  let pointerDownPosition: { x: number; y: number } | undefined;
  let stroke: { tool: MapTool; tile: number; x: number; y: number } | undefined;
  let isSpacePressed = false;
  const pickTile = (event: MouseEvent): number | undefined => scene.pickTile(event.offsetX, event.offsetY);

  const onPointerDown = (event: PointerEvent): void => {
    // A focus change ends the current undo step, so the canvas is focused before the stroke begins.
    canvas.focus({ preventScroll: true });
    const tool = isSpacePressed ? undefined : target.getTool();
    scene.rig.pansWithLeftButton = !tool;
    const tile = pickTile(event);
    pointerDownPosition = event.button === 0 && !tool ? { x: event.clientX, y: event.clientY } : undefined;
    if (event.button !== 0 || !tool || tile === undefined) return;
    if (event.altKey && tool.sample) return tool.sample(tile);
    // Switches to free framing, so that terrain edits do not move the camera during the stroke.
    if (scene.rig.pose.framing === 'fills') scene.rig.move({});
    stroke = { tool, tile, x: event.offsetX, y: event.offsetY };
    tool.down(tile);
  };
  /** Extends the stroke to `x`, `y`, interpolating so that fast pointer movement skips no tile. */
  const extendStroke = (x: number, y: number): void => {
    if (!stroke) return;
    const steps = Math.ceil(
      Math.hypot(x - stroke.x, y - stroke.y) / Math.max(STROKE_STEP_PX, scene.rig.cameraView.pixelsPerHex / 3),
    );
    for (let step = 1; step <= steps; step++) {
      const tile = scene.pickTile(
        stroke.x + ((x - stroke.x) * step) / steps,
        stroke.y + ((y - stroke.y) * step) / steps,
      );
      if (tile !== undefined && tile !== stroke.tile) stroke.tool.move?.((stroke.tile = tile));
    }
    Object.assign(stroke, { x, y });
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (event.buttons !== 0 && !stroke) return target.onHover(undefined);
    const tile = pickTile(event);
    target.onHover(tile, stroke ? undefined : { x: event.offsetX, y: event.offsetY });
    extendStroke(event.offsetX, event.offsetY);
  };
  const onPointerUp = (event: PointerEvent): void => {
    stroke?.tool.up?.();
    if (
      pointerDownPosition &&
      Math.hypot(event.clientX - pointerDownPosition.x, event.clientY - pointerDownPosition.y) <= CLICK_SLOP_PX
    )
      target.onPick(pickTile(event));
    stroke = pointerDownPosition = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === ' ') isSpacePressed = true;
    else if (event.key === 'Escape' && stroke) {
      stroke.tool.cancel?.();
      stroke = undefined;
    } else if (!handleKeyDown(event, scene, target)) return;
    event.preventDefault();
  };

  const unsubscribers = [
    // Uses the capture phase, so that `pansWithLeftButton` is set before the camera controls get the event.
    on(canvas, 'pointerdown', onPointerDown, { capture: true }),
    on(canvas, 'pointermove', onPointerMove),
    on(canvas, 'pointerup', onPointerUp),
    on(canvas, 'pointercancel', onPointerUp),
    on(canvas, 'pointerleave', () => target.onHover(undefined)),
    on(canvas, 'wheel', () => target.onHover(undefined), { passive: true }),
    on(canvas, 'keydown', onKeyDown),
    on(canvas, 'keyup', (event) => (isSpacePressed &&= event.key !== ' ')),
    on(canvas, 'blur', () => (isSpacePressed = false)),
  ];
  return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
}
