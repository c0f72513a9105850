<script lang="ts">
  import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
  import { TerrainFractionsSchema } from '@shared/content/schemas/generation-schemas';
  import { Form, SchemaField } from '../../components/forms';
  import { Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getEnvironmentFilePath } from '../../workspace/pack-files';
  import TargetStatus from './TargetStatus.svelte';

  let { resolved }: { resolved: ResolvedEnvironment } = $props();
  const workspace = useWorkspace();

  const { entry, terrainFractions: traced } = $derived(resolved);
  const form = $derived(
    new Form(workspace, {
      name: entry.name,
      schema: TerrainFractionsSchema,
      traced,
      file: getEnvironmentFilePath(entry, 'generation/terrain_fractions'),
      layer: 'environment',
    }),
  );

  function describeShortfall(key: string): string {
    if (key === 'lakes') return 'Lakes need basins, and enough rain to fill them.';
    if (traced.value.mountains + traced.value.hills > 1 && key !== 'land')
      return 'Mountains and hills together cannot be more than all the land.';
    return 'The generator, a hand-made map or the size of a hex allows no closer match.';
  }
</script>

<Section title="Terrain fractions" description="How much of each kind of ground the generator aims for.">
  {#each Object.keys(TerrainFractionsSchema.properties) as key (key)}
    <SchemaField {form} path={[key]} />
    <TargetStatus environment={entry.id} name={key} shortfallReason={describeShortfall(key)} />
  {/each}
</Section>
