import type { CameraPose } from './camera-view';

/** Synchronizes the camera pose of all views that share the instance. */
export class CameraLink {
  pose: CameraPose | undefined = $state.raw();
}
