import Table from '@lucide/svelte/icons/table';
import { getCollectionPath } from '@shared/content/file-kinds/project-paths';
import { defineFeature } from '../../workspace/feature';
import BiomeEditor from './BiomeEditor.svelte';
import BiomeTablePanel from './BiomeTablePanel.svelte';
import CollectionEditor from './CollectionEditor.svelte';
import { promptNewBiome, promptNewCollection } from './new-biome';

export default defineFeature({
  panels: [
    {
      id: 'biome-table',
      title: 'Biome table',
      icon: Table,
      area: 'bottom',
      order: 60,
      height: 300,
      component: BiomeTablePanel,
    },
  ],
  editors: [
    { kind: 'biome', component: BiomeEditor },
    { kind: 'collection', component: CollectionEditor },
  ],
  commands: (workspace) => ({
    'biome.new': {
      enabled: () => workspace.pack.environments.length + workspace.project.collections.length > 0,
      run: () => {
        const { selection } = workspace;
        const collection = selection?.kind === 'collection' ? selection.id : selection?.collection;
        return promptNewBiome(workspace, collection && getCollectionPath(collection));
      },
    },
    'collection.new': { run: () => promptNewCollection(workspace) },
  }),
});
