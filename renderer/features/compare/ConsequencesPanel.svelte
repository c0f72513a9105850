<script lang="ts">
  import WhileVisible from '../../ui/widgets/WhileVisible.svelte';
  import Consequences from './Consequences.svelte';
</script>

<WhileVisible><Consequences /></WhileVisible>
