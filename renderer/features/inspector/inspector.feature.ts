import ScanSearch from '@lucide/svelte/icons/scan-search';
import { defineFeature } from '../../workspace/feature';
import Inspector from './Inspector.svelte';

export default defineFeature({
  panels: [{ id: 'inspector', title: 'Inspector', icon: ScanSearch, area: 'right', order: 0, component: Inspector }],
});
