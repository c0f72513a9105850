<!-- Placeholder for a binary asset, which the project contains but the text editor cannot edit. -->
<script lang="ts">
  import File from '@lucide/svelte/icons/file';
  import { formatBytes } from '@shared/authoring/exports/export-formats';
  import { parseAssetReference } from '@shared/content/file-kinds/assets';
  import { EmptyState } from '../../ui/widgets';

  let { path, reference }: { path: string; reference: string } = $props();
</script>

<EmptyState
  icon={File}
  title="{path.split('/').at(-1)}, {formatBytes(parseAssetReference(reference).byteCount)}"
  description="Edit this file in another program. Hexloom moves and copies it with the project, and the Export dialog shows whether it ships."
/>
