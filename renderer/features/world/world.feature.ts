import Globe from '@lucide/svelte/icons/globe';
import type { CommandHandler } from '../../workspace/commands/command-registry.svelte';
import { VIEW_OPTIONS } from '../../components/viewport/view-options';
import type { WorldScene } from '../../components/viewport/world-scene';
import { defineFeature } from '../../workspace/feature';
import type { PersistedValue } from '../../workspace/preferences.svelte';
import HexStatus from './HexStatus.svelte';
import { WorldCamera } from '../../components/world/world-camera.svelte';
import { WorldState } from '../../components/world/world-state.svelte';
import WorldPanel from './WorldPanel.svelte';
import { findComparisonEnvironmentId } from './comparison-environment';

const IMAGE_SCALE = 2;
const RANDOM_SEED_LIMIT = 100_000;

const createToggleCommand = (option: PersistedValue<boolean>): CommandHandler => ({
  run: () => (option.value = !option.value),
  checked: () => option.value,
});

async function saveImage(scene: WorldScene, name: string): Promise<void> {
  const image = await scene.captureImage(IMAGE_SCALE);
  if (!image) throw new Error('The picture could not be made. Make the panel smaller and try again.');
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(image), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

export default defineFeature({
  panels: [{ id: 'world', title: 'World', icon: Globe, area: 'world', order: 0, component: WorldPanel }],
  statusItems: [{ side: 'right', order: 0, component: HexStatus }],
  commands: (workspace) => {
    const world = workspace.use(WorldState);
    const camera = workspace.use(WorldCamera);
    const createSceneCommand = (run: (scene: WorldScene) => unknown): CommandHandler => ({
      enabled: () => camera.scene !== undefined,
      run: () => camera.scene && run(camera.scene),
    });
    const findOtherEnvironmentId = (): string | undefined =>
      findComparisonEnvironmentId(workspace.pack, workspace.environmentId);
    return {
      'world.newSeed': { run: () => world.setSharedInputs({ seed: Math.floor(Math.random() * RANDOM_SEED_LIMIT) }) },
      'world.fit': createSceneCommand((scene) => scene.fitMap()),
      'world.fromAbove': createSceneCommand(({ rig }) => rig.lookDown()),
      'world.sideBySide': {
        enabled: () => (world.secondaryEnvironmentId ?? findOtherEnvironmentId()) !== undefined,
        checked: () => world.secondaryEnvironmentId !== undefined,
        run: () =>
          (world.secondaryEnvironmentId =
            world.secondaryEnvironmentId === undefined ? findOtherEnvironmentId() : undefined),
      },
      'world.zoomIn': createSceneCommand(({ rig }) => rig.zoom(2)),
      'world.zoomOut': createSceneCommand(({ rig }) => rig.zoom(-2)),
      'world.savePicture': createSceneCommand((scene) =>
        saveImage(scene, `${workspace.environmentId}-seed-${world.seed}-turn-${world.turn}.png`),
      ),
      'world.grid': createToggleCommand(VIEW_OPTIONS.grid),
      'world.clouds': createToggleCommand(VIEW_OPTIONS.clouds),
      'world.covers': createToggleCommand(VIEW_OPTIONS.covers),
      'world.props': createToggleCommand(VIEW_OPTIONS.props),
      'world.minimap': createToggleCommand(VIEW_OPTIONS.minimap),
    };
  },
});
