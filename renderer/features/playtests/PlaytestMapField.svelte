<script lang="ts">
  import type { Playtest } from '@shared/content/schemas/playtest-schema';
  import { Diagnostics, type Form } from '../../components/forms';
  import { Field, Select } from '../../ui/widgets';
  import { WorldState } from '../../components/world/world-state.svelte';

  let { form }: { form: Form<Playtest> } = $props();

  /** Sentinel values that cannot be map ids. `Select` treats '' as no selection, so the empty map id needs one too. */
  const [SHIPPED, GENERATED] = ['/shipped', '/generated'];

  const value = $derived(form.value.map === '' ? GENERATED : (form.value.map ?? SHIPPED));
  const options = $derived([
    { value: SHIPPED, label: 'As the pack ships it' },
    { value: GENERATED, label: 'Generated from the seed' },
    ...form.workspace.use(WorldState).maps.map(({ id, name }) => ({ value: id, label: name })),
  ]);

  function setMap(next: string): void {
    if (next === SHIPPED) form.remove(['map']);
    else form.set(['map'], next === GENERATED ? '' : next);
  }
</script>

<Field label="Map">
  <Select label="Map" {value} {options} placeholder={value} disabled={form.readOnly} onchange={setMap} />
</Field>
<Diagnostics diagnostics={form.getDiagnostics(['map'])} />
