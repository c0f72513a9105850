<script lang="ts">
  import WhileVisible from '../../ui/widgets/WhileVisible.svelte';
  import BiomeTable from './BiomeTable.svelte';
</script>

<WhileVisible><BiomeTable /></WhileVisible>
