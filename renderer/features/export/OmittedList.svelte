<!-- Lists the project files that an export omits, grouped by reason. -->
<script lang="ts">
  import type { OmittedFile } from '@shared/authoring/bundles/shipped-contents';
  import { formatCount } from '../../workspace/formatting';
  import FileList from './FileList.svelte';

  let { files }: { files: OmittedFile[] } = $props();
</script>

{#if files.length > 0}
  <h4 class="caption">Left out: {formatCount(files.length, 'file')}</h4>
  {#each Map.groupBy(files, ({ reason }) => reason) as [reason, group] (reason)}
    <div role="group" aria-label={reason}>
      <p>{reason}</p>
      <FileList files={group} />
    </div>
  {/each}
{/if}
