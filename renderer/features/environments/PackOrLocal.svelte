<!-- A form for settings that the environment defines and the pack may override. -->
<script lang="ts">
  import type { EnvironmentEntry } from '@shared/project/environments/environment-entry';
  import type { Traced } from '@shared/project/files/traced';
  import type { Snippet } from 'svelte';
  import { getNarrowestScope, type Scope } from '../../components/biomes/biome-forms';
  import ScopeSwitch from '../../components/biomes/ScopeSwitch.svelte';
  import { Form, Intro } from '../../components/forms';
  import { useWorkspace } from '../../workspace/context';
  import { getEnvironmentFilePath, getPackFilePath } from '../../workspace/pack-files';

  interface Props {
    entry: EnvironmentEntry;
    /** The file name without its extension, which is the same in the environment and in the pack. */
    stem: string;
    schema: object;
    traced: Traced<unknown>;
    /** The JSON path of this environment's section in the pack's file. */
    withinPack?: string[];
    about: string;
    children: Snippet<[form: Form]>;
  }

  let { entry, stem, schema, traced, withinPack, about, children }: Props = $props();
  const workspace = useWorkspace();

  const narrowestScope = $derived(getNarrowestScope(workspace));
  let scope: Scope = $derived(narrowestScope);
  const form = $derived.by(() => {
    const packFilePath = scope === 'pack' && getPackFilePath(workspace, `data/${stem}`);
    const baseTarget = { name: entry.name, schema, traced, environment: workspace.pack.environment(entry.id) };
    return packFilePath
      ? new Form(workspace, { ...baseTarget, file: packFilePath, within: withinPack, layer: 'pack' })
      : new Form(workspace, { ...baseTarget, file: getEnvironmentFilePath(entry, stem), layer: 'environment' });
  });
</script>

<Intro>
  <p class="muted">{about}</p>
  <ScopeSwitch {scope} onchange={(next) => (scope = next)} environment={entry} collection={undefined} />
</Intro>
{@render children(form)}
