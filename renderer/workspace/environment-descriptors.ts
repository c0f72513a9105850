import ChartPie from '@lucide/svelte/icons/chart-pie';
import Globe from '@lucide/svelte/icons/globe';
import Layers from '@lucide/svelte/icons/layers';
import MapPin from '@lucide/svelte/icons/map-pin';
import PawPrint from '@lucide/svelte/icons/paw-print';
import Ruler from '@lucide/svelte/icons/ruler';
import Snowflake from '@lucide/svelte/icons/snowflake';
import ThermometerSun from '@lucide/svelte/icons/thermometer-sun';
import type { Icon } from '../ui/widgets';
import type { Selection } from './selection';
import type { Scope, SelectionDescriptor } from './descriptor-types';

export const ENVIRONMENT_SECTIONS: Record<string, { name: string; icon: Icon; file: string }> = {
  climate_params: { name: 'Climate', icon: ThermometerSun, file: 'climate_params.json' },
  climate_spec: { name: 'Thresholds', icon: Ruler, file: 'climate_spec.json' },
  terrain_fractions: { name: 'Terrain', icon: ChartPie, file: 'generation/terrain_fractions.json' },
  placement_rules: { name: 'Placement rules', icon: MapPin, file: 'generation/placement_rules.json' },
  substrates: { name: 'Substrates', icon: Layers, file: 'substrates.json' },
  runtime_biomes: { name: 'Covers', icon: Snowflake, file: 'runtime_biomes.json' },
  species: { name: 'Species', icon: PawPrint, file: 'species.json' },
};

export function describeEnvironmentSelection(
  { project, pack }: Scope,
  { id, section }: Selection,
): SelectionDescriptor | undefined {
  const entry = pack.findEnvironment(id);
  if (!entry) return undefined;
  const definition = section && ENVIRONMENT_SECTIONS[section];
  if (!definition) {
    return {
      name: entry.name,
      about: 'Environment',
      icon: Globe,
      definitions: entry.sources.toReversed().map(({ file }) => ({ file: file.path })),
    };
  }
  const existingFiles = [...pack.environment(id).files].filter(
    (file) => file.endsWith(`/${definition.file}`) && project.files.has(file),
  );
  const files =
    existingFiles.length > 0 ? existingFiles.toReversed() : [`worlds/${entry.directory}/${definition.file}`];
  return {
    name: definition.name,
    about: entry.name,
    icon: definition.icon,
    definitions: files.map((file) => ({ file })),
  };
}
