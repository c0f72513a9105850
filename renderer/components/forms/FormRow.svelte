<!-- One row of a form: the label, help text, control, origin, overridden values and diagnostics of a value. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { JsonPath, JsonValue } from '@shared/base/json/json-value';
  import type { Snippet } from 'svelte';
  import { Field, IconButton } from '../../ui/widgets';
  import Diagnostics from './Diagnostics.svelte';
  import type { Form } from './form';
  import { registerFormFiles } from './form-files.svelte';
  import { isHelpVisible } from './help';
  import { getOriginIcon, formatOriginSource } from './layers';
  import OriginList from './OriginList.svelte';
  import { formatLabel, formatJsonValue } from '../../workspace/formatting';

  interface Props {
    form: Form;
    path: JsonPath;
    label?: string;
    help?: string;
    stacked?: boolean;
    formatValue?: (value: JsonValue) => string;
    children: Snippet<[label: string]>;
    /** Rendered at full width below the control. */
    below?: Snippet;
  }

  let { form, path, label, help, stacked, formatValue, children, below }: Props = $props();
  let isExpanded = $state(false);
  registerFormFiles(() => form.files);

  const schema = $derived(form.getSchema(path));
  const name = $derived(label ?? formatLabel(path.at(-1)!, schema));
  const helpText = $derived(help ?? schema.description);
  // An array has a single origin, which is shown on the array's row and not on the rows of its items.
  const inArray = $derived(path.some((step) => typeof step === 'number'));
  const history = $derived(inArray ? [] : form.traced.listOrigins(path));
  const overrides = $derived(
    history.length > 1 ||
      (history.length === 1 &&
        form.target.id !== undefined &&
        !history[0].inheritedFrom &&
        history[0].file !== form.traced.contributions[0].file.path),
  );
  const isHelpExpanded = $derived(isExpanded || isHelpVisible.value);
</script>

<div class={['form-row', { overrides }]}>
  <Field label={name} help={helpText} {stacked}>
    {@render children(name)}
    {#snippet trailing()}
      {#if !inArray}
        <IconButton
          small
          class={['origin', { overrides }]}
          icon={getOriginIcon(history[0])}
          label="{name}: from {formatOriginSource(history[0])}"
          aria-expanded={isExpanded}
          onclick={() => (isExpanded = !isExpanded)}
        />
      {/if}
    {/snippet}
  </Field>
  {@render below?.()}
  {#if isHelpExpanded && helpText}<p class="help muted">{helpText}</p>{/if}
  {#if (isExpanded || overrides) && (history.length > 0 || schema.default !== undefined)}
    <div class="origins row">
      <div class="grow">
        <OriginList
          label={name}
          {history}
          fallback={isExpanded || history.length < 2 ? schema.default : undefined}
          formatValue={formatValue ?? ((value) => formatJsonValue(value, schema))}
        />
      </div>
      {#if form.canReset(path)}
        <IconButton small icon={RotateCcw} label="Reset {name}" onclick={() => form.reset(path)} />
      {/if}
    </div>
  {/if}
  <Diagnostics diagnostics={form.getDiagnostics(path)} />
</div>

<style>
  .form-row {
    position: relative;
  }
  .form-row.overrides::before {
    position: absolute;
    inset: 3px auto 0 -8px;
    width: 2px;
    border-radius: 1px;
    background: var(--accent);
    content: '';
  }
  .form-row:not(:hover, :focus-within) :global(.origin:not(.overrides)) {
    color: var(--text-faint);
    opacity: 0.6;
  }
  .form-row :global(.origin.overrides) {
    color: var(--accent);
  }
  .help {
    padding: 2px 0;
    font-size: var(--text-xs);
  }
  .origins {
    align-items: start;
    margin-top: 4px;
    padding: 3px 4px 3px 8px;
    border-radius: var(--radius);
    background: var(--hover);
  }
</style>
