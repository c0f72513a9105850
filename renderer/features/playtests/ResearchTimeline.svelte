<!-- One player's research schedule. Each bar starts on its turn and can be dragged along the timeline. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { JsonPath } from '@shared/base/json/json-value';
  import { getLensRules } from '@shared/gameplay/lenses/lens-rules';
  import { describeOverriddenResearchTurns } from '@shared/authoring/playtests/overruled-research';
  import type { Player, Playtest } from '@shared/content/schemas/playtest-schema';
  import { Knowledge, NEVER } from '@shared/gameplay/techs/knowledge';
  import { createEffectsLookup } from '@shared/gameplay/lenses/tech-effects';
  import { type Form, InlineAlert, Picker } from '../../components/forms';
  import { formatList } from '../../workspace/formatting';
  import { IconButton, NumberInput } from '../../ui/widgets';

  let { form, path, color }: { form: Form<Playtest>; path: JsonPath; color: string } = $props();

  const player = $derived(form.getValue(path) as Player);
  const turns = $derived(form.value.turns);
  const { lenses, techs, schools } = $derived(getLensRules(form.workspace.pack));
  const getEffects = $derived(createEffectsLookup(lenses));
  const knowledge = $derived(new Knowledge(player, techs));

  const researchItems = $derived(
    [
      ...techs
        .toSorted((a, b) => a.era - b.era)
        .map(({ id, name }) => ({
          name,
          key: ['research', id],
          known: knowledge.getTechTurn(id),
          color,
          effects: getEffects(id),
        })),
      ...schools.flatMap((school) =>
        Array.from({ length: school.tiers }, (_, index) => ({
          name: `${school.name} tier ${index + 1}`,
          key: ['magic', school.id, String(index + 1)],
          known: knowledge.getTierTurn(school.id, index + 1),
          color: school.color,
          effects: getEffects({ school: school.id, tier: index + 1 }),
        })),
      ),
    ].map(({ key, effects, ...item }) => ({
      ...item,
      id: key.join(' '),
      at: [...path, ...key],
      planned: form.getValue([...path, ...key]) as number | undefined,
      reveals: effects.reveals.map(({ name }) => name),
    })),
  );
  const implied = $derived(researchItems.filter(({ planned, known }) => planned === undefined && known !== NEVER));
  const toCssOffset = (turn: number): string => `${(100 * (Math.min(turn, turns) - 1)) / Math.max(1, turns - 1)}%`;

  function addResearch(id: string): void {
    const { at, known } = researchItems.find((item) => item.id === id)!;
    form.set(at, Math.min(known, Math.ceil(turns / 2)));
  }
</script>

<div class="timeline" role="group" aria-label="Research of {player.id}">
  <span class="caption">Research</span>
  <div class="axis caption numeric"><span>1</span><span>{Math.round(turns / 2)}</span><span>{turns}</span></div>
  <span class="caption turn">Turn</span>
  {#each researchItems as { id, name, at, planned, known, color, reveals } (id)}
    {#if planned !== undefined}
      <span class="truncate" data-tip={reveals.length > 0 ? `${name} reveals ${formatList(reveals)}` : name}>
        {name}
      </span>
      <div class="track" style:--color={color}>
        <span class="early" style:left={toCssOffset(known)}></span>
        <span class="known" style:left={toCssOffset(planned)}></span>
        <input
          type="range"
          aria-label="{name}, on the timeline"
          min="1"
          max={turns}
          value={planned}
          oninput={({ currentTarget: input }) => {
            form.set(at, input.valueAsNumber);
            // Resets the input to `planned`, so that the slider shows the stored value if the edit was rejected.
            input.value = String(planned);
          }}
        />
      </div>
      <NumberInput label="{name}, turn" integer min={1} value={planned} onchange={(turn) => form.set(at, turn)} />
      <IconButton small icon={X} label="Never research {name}" onclick={() => form.remove(at)} />
    {/if}
  {/each}
</div>
{#each describeOverriddenResearchTurns(player, { techs, schools }) as sentence, index (index)}
  <InlineAlert severity="warning"><p>{sentence}</p></InlineAlert>
{/each}
<div class="row">
  <Picker
    label="Add research"
    options={researchItems
      .filter(({ planned }) => planned === undefined)
      .map(({ id, name, reveals }) => ({ value: id, label: name, detail: reveals[0] }))}
    onpick={addResearch}
  />
</div>
{#if implied.length > 0}
  <p class="muted">Known as prerequisites: {implied.map(({ name, known }) => `${name} (${known})`).join(', ')}.</p>
{/if}

<style>
  .timeline {
    display: grid;
    grid-template-columns: 104px minmax(0, 1fr) 48px auto;
    align-items: center;
    gap: 3px 6px;
    margin-top: 6px;
  }
  .axis {
    display: flex;
    justify-content: space-between;
  }
  .turn {
    grid-column: span 2;
    padding-left: 9px;
  }
  .track {
    position: relative;
    height: 14px;
    border-radius: 4px;
    background: var(--surface-2);
  }
  .track span {
    position: absolute;
    inset: 0;
    border-radius: 4px;
    background: var(--color);
    opacity: 0.2;
  }
  .track .known {
    opacity: 0.6;
  }
  input {
    position: absolute;
    inset: -4px -3px;
    width: calc(100% + 6px);
    margin: 0;
    background: none;
    appearance: none;
    cursor: ew-resize;
  }
  input::-webkit-slider-thumb {
    width: 6px;
    height: 20px;
    border-radius: 3px;
    background: var(--text);
    appearance: none;
  }
  p {
    font-size: var(--text-xs);
  }
</style>
