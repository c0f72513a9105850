<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
  import { BiomeList, promptNewBiome } from '../biomes';
  import { Diagnostics, SchemaField, SchemaFields } from '../../components/forms';
  import { compareNames, formatLabel } from '../../workspace/formatting';
  import { Button, Checkbox, Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getEnvironmentFilePath } from '../../workspace/pack-files';
  import Collections from './Collections.svelte';
  import { createManifestForm } from '../../components/forms/environment-forms';
  import Systems from './Systems.svelte';

  let { resolved }: { resolved: ResolvedEnvironment } = $props();
  const workspace = useWorkspace();

  const { entry, environment } = $derived(resolved);
  const form = $derived(createManifestForm(workspace, entry));
  const { excludes } = $derived(form.value);
  const biomes = $derived(
    [...resolved.biomes, ...resolved.excluded].sort((a, b) => compareNames(a.value.name, b.value.name)),
  );

  const unusedSettings = $derived(
    Object.entries(form.getSchema(['generator']).properties ?? {})
      .filter(([, { onlyFor }]) => onlyFor && !onlyFor.includes(environment.generator.kind))
      .map(([key]) => key),
  );

  function setIncluded(id: string, on: boolean): void {
    if (!on) form.append(['excludes'], id);
    else form.remove(excludes.length === 1 ? ['excludes'] : ['excludes', excludes.indexOf(id)]);
  }
</script>

<Collections {form} {resolved} />
<Section
  title="Biomes"
  detail={resolved.excluded.length > 0 ? `${resolved.biomes.length} of ${biomes.length}` : biomes.length}
>
  {#snippet actions()}
    <Button
      variant="ghost"
      icon={Plus}
      onclick={() => promptNewBiome(workspace, getEnvironmentFilePath(entry, 'biomes'))}
    >
      Local biome
    </Button>
  {/snippet}
  <BiomeList
    {biomes}
    measured={workspace.environment?.entry.id === entry.id}
    onopen={(id) => workspace.select({ kind: 'biome', id, environment: entry.id })}
  >
    {#snippet leading({ id, name })}
      {const excludedByPack = $derived(workspace.pack.game.excludes.biomes.includes(id))}
      <Checkbox
        bare
        label="Include {name}"
        value={!excludes.includes(id) && !excludedByPack}
        disabled={excludedByPack || form.readOnly}
        onchange={(on) => setIncluded(id, on)}
      />
    {/snippet}
  </BiomeList>
  {#if biomes.length === 0}<p class="muted">Tick a collection or add a local biome, and a world appears.</p>{/if}
  <Diagnostics diagnostics={form.getDiagnostics(['excludes'])} />
</Section>
<Section title="About">
  <SchemaFields {form} only={['name', 'description', 'topology']} />
  {#each ['climate', 'weather', 'ecology'] as part (part)}<SchemaField
      {form}
      path={[`has_${part}`]}
      label={formatLabel(part)}
    />{/each}
</Section>
<Section title="Generator"><SchemaFields {form} path={['generator']} except={unusedSettings} /></Section>
<Section title="Look"><SchemaFields {form} path={['look']} /></Section>
<Systems {form} {resolved} />
