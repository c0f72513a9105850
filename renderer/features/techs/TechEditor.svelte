<script lang="ts">
  import Network from '@lucide/svelte/icons/network';
  import { getTracedValues } from '@shared/project/files/traced';
  import { createEffectsLookup } from '@shared/gameplay/lenses/tech-effects';
  import { Intro, LockNotice, SchemaField, SchemaFields } from '../../components/forms';
  import { Button, Section } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import type { Selection } from '../../workspace/selection';
  import EraField from '../../components/forms/EraField.svelte';
  import PillarField from './PillarField.svelte';
  import { createTechForm } from './tech-edits';
  import TechEffects from './TechEffects.svelte';

  let { selection }: { selection: Selection } = $props();

  const workspace = useWorkspace();
  const form = $derived(createTechForm(workspace, selection.id));
</script>

{#if form}
  <LockNotice {form} />
  <Intro>
    <SchemaFields {form} only={['name', 'description']} />
    <EraField {form} />
    <PillarField {form} />
    <SchemaField {form} path={['requires']} label="Needs all of" />
    <SchemaField {form} path={['requires_any']} label="And one of" />
  </Intro>
  <Section title="What it opens" description="Each lens names its own gates, so change these on the lens.">
    <TechEffects effects={createEffectsLookup(getTracedValues(workspace.pack.lenses))(selection.id)} />
    <div class="row">
      <Button icon={Network} onclick={() => workspace.runCommand('tech.tree')}>Show the tech tree</Button>
    </div>
  </Section>
{/if}
