import { defineFeature } from '../../workspace/feature';
import { WorldState } from '../../components/world/world-state.svelte';
import { Playback } from '../../components/world/playback.svelte';

export default defineFeature({
  commands: (workspace) => {
    const world = workspace.use(WorldState);
    const playback = workspace.use(Playback);
    const enabled = (): boolean => world.frame !== undefined && !world.override;
    const canGoBack = (): boolean => enabled() && world.turn > 0;
    return {
      'world.play': {
        enabled,
        run: () => (playback.isPlaying = !playback.isPlaying),
        title: () => (playback.isPlaying ? 'Pause' : 'Play'),
      },
      'world.step': { enabled, run: () => playback.seek(world.turn + 1) },
      'world.stepBack': { enabled: canGoBack, run: () => playback.seek(world.turn - 1) },
      'world.stepYear': { enabled, run: () => playback.seek(world.turn + playback.turnsPerYear) },
      'world.rewind': { enabled: canGoBack, run: () => playback.seek(0) },
    };
  },
});
