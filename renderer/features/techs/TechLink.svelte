<script lang="ts">
  import { BaseEdge, type EdgeProps } from '@xyflow/svelte';
  import { createLinkPath } from './tech-layout';

  let { id, sourceX, sourceY, targetX, targetY }: EdgeProps = $props();
</script>

<BaseEdge {id} path={createLinkPath(sourceX, sourceY, targetX, targetY)} />
