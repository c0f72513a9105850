<script lang="ts">
  import { isErrorDiagnostic } from '@shared/base/diagnostics/diagnostic';
  import { SeverityIcon } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { formatCount } from '../../workspace/formatting';

  const workspace = useWorkspace();
  const { diagnostics } = $derived(workspace);
  const errors = $derived(diagnostics.filter(isErrorDiagnostic).length);
  const warnings = $derived(diagnostics.length - errors);
</script>

<button type="button" class="row" onclick={() => workspace.runCommand('view.problems')}>
  {#if errors > 0}<SeverityIcon severity="error" size={12} />{formatCount(errors, 'error')}{/if}
  {#if warnings > 0}<SeverityIcon severity="warning" size={12} />{formatCount(warnings, 'warning')}{/if}
  {#if diagnostics.length === 0}<SeverityIcon severity="success" size={12} />No problems{/if}
</button>
