<!--
  Renders a row for each property of the object at `path`. The root `id` is omitted, because it changes only through a
  rename.
-->
<script lang="ts">
  import type { JsonPath } from '@shared/base/json/json-value';
  import type { Form } from './form';
  import { listPropertyKeys, type PropertyFilter } from './property-keys';
  import SchemaField from './SchemaField.svelte';

  let { form, path = [], only, except }: { form: Form; path?: JsonPath } & PropertyFilter = $props();

  const keys = $derived(listPropertyKeys(form, path, { only, except }));
</script>

{#each keys as key (key)}<SchemaField {form} path={[...path, key]} />{/each}
