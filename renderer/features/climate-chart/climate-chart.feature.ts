import ChartScatter from '@lucide/svelte/icons/chart-scatter';
import { defineFeature } from '../../workspace/feature';
import { ChartState } from './chart-state.svelte';
import ClimateChartPanel from './ClimateChartPanel.svelte';

export default defineFeature({
  panels: [
    {
      id: 'climate-chart',
      title: 'Climate chart',
      icon: ChartScatter,
      area: 'editor',
      order: 5,
      component: ClimateChartPanel,
    },
  ],
  // `ChartState` is created at startup, so that the chart first opens on the most recently selected tile or biome.
  start: (workspace) => workspace.use(ChartState),
});
