import { PersistedValue } from '../../workspace/preferences.svelte';

export const VIEW_OPTIONS = {
  grid: new PersistedValue('view.grid', true),
  clouds: new PersistedValue('view.clouds', true),
  covers: new PersistedValue('view.covers', true),
  props: new PersistedValue('view.props', true),
  minimap: new PersistedValue('view.minimap', true),
};
