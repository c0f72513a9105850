import type { Feature } from '../workspace/feature';

const compareByOrder = (a: { order: number }, b: { order: number }): number => a.order - b.order;

export const FEATURES = Object.values(
  import.meta.glob<Feature>('../features/*/*.feature.ts', { eager: true, import: 'default' }),
);

export const PANELS = FEATURES.flatMap(({ panels = [] }) => panels).sort(compareByOrder);
export const STATUS_ITEMS = FEATURES.flatMap(({ statusItems = [] }) => statusItems).sort(compareByOrder);
export const BANNERS = FEATURES.flatMap(({ banners = [] }) => banners);
