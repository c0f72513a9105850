<!-- Reports that editing is locked by the syntax error `error`, with a link to its location. -->
<script lang="ts">
  import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
  import { Message } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import InlineAlert from '../../ui/widgets/InlineAlert.svelte';

  let { error }: { error: Diagnostic } = $props();
  const workspace = useWorkspace();
</script>

<div>
  <InlineAlert severity="warning">
    <p>
      <strong>Locked until {error.file} parses.</strong> Line {error.line}: <Message text={error.message} />
      <button type="button" class="link" onclick={() => workspace.reveal(error)}>Show the error</button>
    </p>
  </InlineAlert>
</div>

<style>
  div {
    flex: none;
    padding: 8px;
    border-top: 1px solid var(--border);
    overflow-wrap: anywhere;
  }
</style>
