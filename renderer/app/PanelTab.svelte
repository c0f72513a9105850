<script lang="ts">
  import { useWorkspace } from '../workspace/context';
  import type { Panel } from '../workspace/feature';

  let { panel, setTitle }: { panel: Panel; setTitle: (title: string) => void } = $props();

  const workspace = useWorkspace();
  const count = $derived(panel.badge?.(workspace));

  // The dock uses the panel title as the tab's accessible name, so the title includes the badge count.
  $effect(() => setTitle(count ? `${panel.title} ${count}` : panel.title));
</script>

{panel.title}
{#if count}<span class="badge numeric">{count}</span>{/if}
