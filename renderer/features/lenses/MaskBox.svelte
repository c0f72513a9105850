<!-- Shows the layer mask of the active lenses. Entering a mask activates the layers that a game would draw with it. -->
<script lang="ts">
  import { LAYER_BITS } from '@shared/content/schemas/lens-schema';
  import { TextInput } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { LensState } from './lens-state.svelte';

  const workspace = useWorkspace();
  const lenses = workspace.use(LensState);

  function applyMaskText(text: string): void {
    const mask = Number(text);
    if (Number.isInteger(mask) && mask >= 0 && mask < 2 ** LAYER_BITS) lenses.applyMask(mask);
    else
      workspace.showToast(`A layer mask is a number of ${LAYER_BITS} bits, such as 0x48 or 72.`, {
        severity: 'warning',
      });
  }
</script>

<div data-tip="The game's layer mask for these lenses. Type one to see what it draws.">
  <TextInput
    mono
    label="Layer mask"
    value="0x{lenses.mask.toString(16).padStart(LAYER_BITS / 4, '0')}"
    onchange={applyMaskText}
  />
</div>

<style>
  div {
    width: 92px;
  }
</style>
