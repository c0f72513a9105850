<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { ToastOptions } from './toasts.svelte';

  let { severity = 'info', size = 14 }: { severity: ToastOptions['severity']; size?: number } = $props();

  const Glyph = $derived({ info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleX }[severity]);
</script>

<Glyph {size} color="var(--{severity === 'error' ? 'danger' : severity})" role="img" aria-label={severity} />
