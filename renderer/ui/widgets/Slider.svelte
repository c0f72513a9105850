<script lang="ts">
  import NumberInput from './NumberInput.svelte';
  import Track from './Track.svelte';

  interface Props {
    label: string;
    value: number;
    /** Called continuously during a drag. */
    onchange: (value: number) => void;
    min?: number;
    max?: number;
    step?: number;
    unit?: string;
    disabled?: boolean;
    /** Omits the number input. */
    bare?: boolean;
  }

  let { label, value, onchange, min = 0, max = 1, step = 0.01, unit, disabled, bare }: Props = $props();
</script>

<div class="row grow">
  <Track thumbs={[{ label, value, onchange }]} {min} {max} {step} {disabled} />
  {#if !bare}
    <NumberInput {label} {value} {onchange} {min} {max} {step} {unit} {disabled} width="beside" />
  {/if}
</div>
