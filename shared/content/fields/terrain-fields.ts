import type { Field } from './field';

export const TERRAIN_FIELDS: Field[] = [
  {
    name: 'elevation',
    label: 'Elevation',
    system: 'terrain',
    description: 'Height above the sea.',
    unit: 'm',
    real: 'elevation_range_m',
  },
  { name: 'slope', label: 'Slope', system: 'terrain', description: 'How steep and broken the ground is.' },
  {
    name: 'depth',
    label: 'Depth',
    system: 'terrain',
    description: 'Depth of the water; 0 on land.',
    unit: 'm',
    real: 'depth_range_m',
  },
  { name: 'salinity', label: 'Salinity', system: 'terrain', description: 'Salt in the water, from fresh to open sea.' },
  {
    name: 'water_body_size',
    label: 'Water body size',
    system: 'terrain',
    description: 'How large the lake or sea is, on a logarithmic scale; 0 on land.',
  },
  {
    name: 'flow',
    label: 'River flow',
    system: 'terrain',
    description: 'The water that runs through the tile, on a logarithmic scale.',
  },
  {
    name: 'coast_distance',
    label: 'Distance to the coast',
    system: 'terrain',
    description: 'How far the nearest seashore is, on land and at sea.',
    unit: 'km',
    real: [0, 3000],
  },
  { name: 'volcanism', label: 'Volcanism', system: 'terrain', description: 'Heat from below: 1 at a volcano.' },
  {
    name: 'tectonic_activity',
    label: 'Tectonic activity',
    system: 'terrain',
    description: 'Stress along plate boundaries, which quakes release.',
  },
  {
    name: 'latitude',
    label: 'Latitude',
    system: 'terrain',
    description: 'Distance from the equator, north or south.',
    unit: '°',
    real: [0, 90],
  },
];
