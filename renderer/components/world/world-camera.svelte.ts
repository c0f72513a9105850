import { untrack } from 'svelte';
import { CameraLink } from '../viewport/camera/camera-link.svelte';
import type { CameraPose } from '../viewport/camera/camera-view';
import type { WorldScene } from '../viewport/world-scene';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from './world-state.svelte';

/** The maximum camera distance after moving to a tile. */
const MAX_FOCUS_DISTANCE = 55;

/** The world panel's camera, used by commands and by other panels that focus a tile. */
export class WorldCamera {
  readonly link = new CameraLink();
  /** The world panel's scene, or undefined while the panel is not mounted. */
  scene: WorldScene | undefined = $state.raw();

  constructor(workspace: Workspace) {
    const world = workspace.use(WorldState);
    const storedPose = workspace.getPersistedValue<CameraPose | undefined>('camera', undefined);
    this.link.pose = storedPose.value;
    $effect(() => {
      const { pose } = this.link;
      if (pose) untrack(() => (storedPose.value = pose));
    });
    $effect(() => {
      // `fills` framing depends on each world's land, so side-by-side worlds switch to `whole` framing to share one
      // pose.
      const rig = world.secondaryEnvironmentId === undefined ? undefined : this.scene?.rig;
      if (rig?.pose.framing === 'fills') untrack(() => rig.fitMap());
    });
    $effect(() => {
      const { cameraTarget: destination } = world;
      if (destination) untrack(() => this.scene?.rig.focusTile(destination.tile, MAX_FOCUS_DISTANCE));
    });
  }
}
