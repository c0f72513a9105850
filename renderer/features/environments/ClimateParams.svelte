<script lang="ts">
  import { ClimateParamsSchema } from '@shared/content/schemas/climate-params-schema';
  import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
  import { SchemaFields } from '../../components/forms';
  import { Section } from '../../ui/widgets';
  import PackOrLocal from './PackOrLocal.svelte';

  let { resolved }: { resolved: ResolvedEnvironment } = $props();

  const KEYS = Object.keys(ClimateParamsSchema.properties);
  const sliceKeys = (first: string, next?: string): string[] =>
    KEYS.slice(KEYS.indexOf(first), next ? KEYS.indexOf(next) : undefined);
  const CONSTANT_CLIMATE_KEYS = KEYS.filter((key) => key.startsWith('steady_'));
  const UNIT_GROUPS = { 'Units and calendar': sliceKeys(KEYS[0], 'solar_luminosity') };
  const SIMULATED_CLIMATE_GROUPS = {
    'Star and orbit': sliceKeys('solar_luminosity', 'greenhouse_c'),
    'Air and water': sliceKeys('greenhouse_c', 'storminess').filter((key) => !CONSTANT_CLIMATE_KEYS.includes(key)),
    'Weather and slow change': sliceKeys('storminess'),
  };

  const { entry, climate, environment } = $derived(resolved);
  const groups = $derived({
    ...(environment.hasClimate ? SIMULATED_CLIMATE_GROUPS : { 'Steady climate': CONSTANT_CLIMATE_KEYS }),
    ...UNIT_GROUPS,
  });
</script>

<PackOrLocal
  {entry}
  stem="climate_params"
  schema={ClimateParamsSchema}
  traced={climate}
  withinPack={['environments', entry.id]}
  about={environment.hasClimate
    ? 'The physics that sets temperature and rain.'
    : 'Climate is switched off here, so temperature and moisture hold steady.'}
>
  {#snippet children(form)}
    {#each Object.entries(groups) as [title, only] (title)}<Section {title}>
        <SchemaFields {form} {only} />
      </Section>{/each}
  {/snippet}
</PackOrLocal>
