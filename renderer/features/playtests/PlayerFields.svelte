<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import RouteIcon from '@lucide/svelte/icons/route';
  import X from '@lucide/svelte/icons/x';
  import type { Playtest } from '@shared/content/schemas/playtest-schema';
  import { type Form, FormRow, SchemaField, SchemaFields } from '../../components/forms';
  import { roundStoredValue } from '../../components/forms/real-units';
  import { formatCount } from '../../workspace/formatting';
  import { Button, Checkbox, ColorInput, IconButton, Slider, TextInput } from '../../ui/widgets';
  import { getPlayerColor } from '../../components/playtests/playtest-state.svelte';
  import ResearchTimeline from './ResearchTimeline.svelte';
  import type { RouteTool } from './route-tool.svelte';

  let { form, index, tool }: { form: Form<Playtest>; index: number; tool: RouteTool } = $props();

  const path = $derived(['players', index]);
  const player = $derived(form.value.players[index]);
  const color = $derived(getPlayerColor(player, index));

  function addRoute(): void {
    const waypoints = [...path, 'routes', player.routes.length, 'waypoints'];
    form.set([...path, 'routes'], [...((form.getRawValue([...path, 'routes']) ?? []) as never[]), { waypoints: [] }]);
    tool.toggle(waypoints);
  }

  function removeRoute(route: number): void {
    tool.target = undefined;
    form.remove([...path, 'routes', route]);
  }
</script>

<FormRow {form} path={[...path, 'id']} label="Name">
  <ColorInput
    bare
    label="Colour of {player.id}"
    value={color}
    onchange={(next) => form.set([...path, 'color'], next)}
  />
  <TextInput
    label="Name of {player.id}"
    value={player.id}
    onchange={(name) => name.trim() && form.set([...path, 'id'], name.trim().replaceAll(/[\s/\\:*?"<>|]+/g, '_'))}
  />
</FormRow>
<ResearchTimeline {form} {path} {color} />
<SchemaField {form} path={[...path, 'scouts']} label="Free scouts" />
<FormRow {form} path={[...path, 'routes']}>
  <Button variant="ghost" icon={RouteIcon} onclick={addRoute}>Draw a route</Button>
  {#snippet below()}
    {#each player.routes as route, at (at)}
      {const waypoints = $derived([...path, 'routes', at, 'waypoints'])}
      <div class="row route" role="group" aria-label="Route {at + 1}">
        <span class="grow">
          Route {at + 1} <span class="muted">· {formatCount(route.waypoints.length, 'waypoint')}</span>
        </span>
        <Checkbox
          label="Patrol"
          value={route.patrol}
          onchange={(patrol) => form.set([...path, 'routes', at, 'patrol'], patrol)}
        />
        <IconButton
          small
          icon={PenLine}
          label="Add waypoints on the map"
          pressed={tool.isTarget(waypoints)}
          onclick={() => tool.toggle(waypoints)}
        />
        <IconButton small icon={X} label="Remove route {at + 1}" onclick={() => removeRoute(at)} />
      </div>
    {/each}
  {/snippet}
</FormRow>
<FormRow {form} path={[...path, 'start']} label="Home">
  <span class={['grow numeric', { muted: !player.start }]}>{player.start?.join(', ') ?? 'Chosen for it'}</span>
  {#if player.start}<IconButton
      small
      icon={X}
      label="Let the home be chosen"
      onclick={() => form.remove([...path, 'start'])}
    />{/if}
  <IconButton
    small
    icon={MapPin}
    label="Pick the home on the map"
    pressed={tool.isTarget([...path, 'start'])}
    onclick={() => tool.toggle([...path, 'start'])}
  />
</FormRow>
<FormRow {form} path={[...path, 'coverage']}>
  <Slider
    label="Coverage"
    unit="%"
    max={100}
    step={1}
    value={roundStoredValue(100 * (player.coverage ?? 0))}
    onchange={(shown) =>
      shown > 0 ? form.set([...path, 'coverage'], roundStoredValue(shown / 100)) : form.remove([...path, 'coverage'])}
  />
</FormRow>
<SchemaFields {form} {path} only={['sight', 'speed']} />

<style>
  .route {
    margin-top: 3px;
    padding: 2px 4px 2px 10px;
    border-radius: var(--radius);
    background: var(--surface-2);
  }
</style>
