<script lang="ts">
  import type { Panel } from '../workspace/feature';
  import ErrorBoundary from '../ui/widgets/ErrorBoundary.svelte';

  let { panel }: { panel: Panel } = $props();
</script>

<ErrorBoundary><panel.component /></ErrorBoundary>
