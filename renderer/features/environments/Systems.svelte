<!-- Edits the optional built-in systems, the environment's scripts, and the couplings between systems. -->
<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Manifest } from '@shared/project/environments/environment-entry';
  import type { ResolvedEnvironment } from '@shared/project/environments/resolve-environment';
  import { describeField } from '@shared/content/fields/field-table';
  import type { JsonPath } from '@shared/base/json/json-value';
  import { getFileStem } from '@shared/content/file-kinds/project-paths';
  import { BUILTIN_SYSTEMS } from '@shared/engine/systems/builtin-systems';
  import { FormRow, ListField, SchemaField, type Form } from '../../components/forms';
  import { formatLabel } from '../../workspace/formatting';
  import { Button, Checkbox, Section, Select, type Option } from '../../ui/widgets';
  import { createFileSelection } from '../../workspace/selection';
  import { WorldState } from '../../components/world/world-state.svelte';

  let { form, resolved }: { form: Form<Manifest>; resolved: ResolvedEnvironment } = $props();

  const { workspace } = $derived(form);
  const { environment } = $derived(resolved);
  const { fieldNames, systems } = $derived(workspace.use(WorldState));
  const listActiveSystems = (systems: string[]): string[] =>
    BUILTIN_SYSTEMS.filter(({ isEnabled: runsIn }) => runsIn?.({ ...environment, systems }) ?? true).map(
      ({ name }) => name,
    );
  const optionalSystems = $derived(
    listActiveSystems(BUILTIN_SYSTEMS.map(({ name }) => name)).filter((name) => !listActiveSystems([]).includes(name)),
  );

  const listInputOptions = (system: unknown): Option[] =>
    Object.entries(BUILTIN_SYSTEMS.find(({ name }) => name === system)?.inputs ?? {}).map(([value, detail]) => ({
      value,
      label: value,
      detail,
    }));
  const listFieldNames = (system: unknown): string[] =>
    fieldNames.filter((name) => describeField(name).system === system).map((name) => name.replace(`${system}.`, ''));

  function createDefaultCoupling(): Record<string, string> {
    const to = listActiveSystems(environment.systems).find((name) => listInputOptions(name).length > 0)!;
    const from = systems.findLast((name) => name !== to && listFieldNames(name).length > 0) ?? 'weather';
    return { from, field: listFieldNames(from)[0] ?? 'moisture', to, as: listInputOptions(to)[0].value };
  }

  /**
   * Sets `systemKey` to `system` and, if `port` is given, `portKey` to `port` in the coupling at `path`. Both change in
   * one edit, because `port` must be a field or input of `system`.
   */
  function setCouplingEndpoint(
    path: JsonPath,
    [systemKey, portKey]: string[],
    system: string,
    port: string | undefined,
  ): void {
    form.set(path, { ...(form.getValue(path) as object), [systemKey]: system, ...(port && { [portKey]: port }) });
  }
</script>

{#snippet choice(
  path: JsonPath,
  label: string,
  options: (Option | string)[],
  onchange = (next: string) => form.set(path, next),
)}
  {#if options.length > 0}
    <FormRow {form} {path} {label}>
      <Select {label} value={form.getValue(path) as string} {options} {onchange} disabled={form.readOnly} />
    </FormRow>
  {:else}
    <SchemaField {form} {path} {label} />
  {/if}
{/snippet}

<Section title="Systems">
  <FormRow {form} path={['systems']} label="Optional" stacked>
    <div class="optional">
      {#each optionalSystems as name (name)}
        {const index = $derived(environment.systems.indexOf(name))}
        <Checkbox
          label={formatLabel(name)}
          value={index >= 0}
          disabled={form.readOnly}
          onchange={(on) => (on ? form.append(['systems'], name) : form.remove(['systems', index]))}
        />
      {/each}
    </div>
  </FormRow>
  <div class="scripts row">
    <span class="grow muted">Scripts</span>
    <Button variant="ghost" icon={Plus} onclick={() => workspace.runCommand('script.new')}>Add script</Button>
  </div>
  {#each environment.scripts as { path } (path)}
    <button type="button" class="list-row" onclick={() => workspace.select(createFileSelection(path))}>
      <FileCode size={14} />{getFileStem(path)}
    </button>
  {/each}
  <ListField {form} path={['couplings']} create={createDefaultCoupling}>
    {#snippet item(path)}
      {@render choice([...path, 'from'], 'From', systems, (from) =>
        setCouplingEndpoint(path, ['from', 'field'], from, listFieldNames(from)[0]),
      )}
      {@render choice([...path, 'field'], 'Its field', listFieldNames(form.getValue([...path, 'from'])))}
      {@render choice([...path, 'to'], 'To', systems, (to) =>
        setCouplingEndpoint(path, ['to', 'as'], to, listInputOptions(to)[0]?.value),
      )}
      {@render choice([...path, 'as'], 'Its input', listInputOptions(form.getValue([...path, 'to'])))}
    {/snippet}
  </ListField>
</Section>

<style>
  .optional {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
  }
  .scripts {
    padding-right: 24px;
  }
</style>
