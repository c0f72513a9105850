<script lang="ts">
  import WhileVisible from '../../ui/widgets/WhileVisible.svelte';
  import ClimateChart from './ClimateChart.svelte';
</script>

<WhileVisible><ClimateChart /></WhileVisible>
