import type { CommandHandler } from '../../workspace/commands/command-registry.svelte';
import { showDialog } from '../../ui/widgets';
import { defineFeature } from '../../workspace/feature';
import { WorldState } from '../../components/world/world-state.svelte';
import { BrushState } from './brush-state.svelte';
import HeightmapDialog from './HeightmapDialog.svelte';
import { copyRecipeToClipboard, promptNewMap, promptOpenRecipe } from './map-actions';
import MapEditor from './MapEditor.svelte';
import { syncPreviewWithSelectedMap } from './selected-map.svelte';
import type { BrushKind } from './stroke';

export default defineFeature({
  editors: [{ kind: 'map', component: MapEditor }],
  commands: (workspace) => {
    const world = workspace.use(WorldState);
    const brush = workspace.use(BrushState);
    workspace.runInProjectScope(() => syncPreviewWithSelectedMap(workspace));
    const isEnabled = (): boolean => brush.isAvailable;
    const createBrushCommand = (kind: BrushKind): CommandHandler => ({
      enabled: isEnabled,
      run: () => (brush.kind = kind),
      checked: () => brush.kind === kind,
    });
    const createResizeCommand = (radiusDelta: number): CommandHandler => ({
      enabled: () => brush.kind !== undefined,
      run: () => (brush.radius += radiusDelta),
    });
    return {
      'map.new': { enabled: () => brush.isAvailable && world.frame !== undefined, run: () => promptNewMap(workspace) },
      'map.import': { enabled: isEnabled, run: () => showDialog(HeightmapDialog, { workspace }) },
      'recipe.copy': {
        enabled: () => world.frame !== undefined && !world.isStale,
        run: () => copyRecipeToClipboard(workspace),
      },
      'recipe.paste': { run: () => promptOpenRecipe(workspace) },
      'brush.toggle': {
        enabled: isEnabled,
        run: () => (brush.kind = brush.kind ? undefined : 'raise'),
        checked: () => brush.kind !== undefined,
      },
      'brush.raise': createBrushCommand('raise'),
      'brush.lower': createBrushCommand('lower'),
      'brush.smooth': createBrushCommand('smooth'),
      'brush.pin': createBrushCommand('pin'),
      'brush.unpin': createBrushCommand('unpin'),
      'brush.larger': createResizeCommand(1),
      'brush.smaller': createResizeCommand(-1),
    };
  },
});
