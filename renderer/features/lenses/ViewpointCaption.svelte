<script lang="ts">
  import type { LensObservationSource } from './lens-observation-source';

  let { who, where }: NonNullable<LensObservationSource['caption']> = $props();
</script>

<p class="floating numeric" role="note">
  <strong class="truncate">{who}</strong>
  <span class="caption truncate">{where}</span>
</p>

<style>
  p {
    position: absolute;
    top: 10px;
    right: 10px;
    z-index: 2;
    display: grid;
    max-width: 50%;
    padding: 6px 10px;
    text-align: right;
    pointer-events: none;
  }
  strong {
    font-weight: 600;
  }
</style>
