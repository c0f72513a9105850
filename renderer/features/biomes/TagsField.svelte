<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Biome } from '@shared/content/schemas/biome-schema';
  import { ENGINE_TAGS } from '@shared/content/tags/engine-tags';
  import { getNewIdError } from '@shared/authoring/refactoring/rename';
  import { FormRow, type Form } from '../../components/forms';
  import { promptText } from '../../ui/widgets';
  import { setTag } from '../../components/biomes/biome-forms';

  let { form }: { form: Form<Biome> } = $props();

  const TAG_DESCRIPTIONS = new Map<string, string>(Object.entries(ENGINE_TAGS));
  const MAX_SUGGESTED_TAGS = 24;

  const { project } = $derived(form.workspace);
  const visibleTags = $derived(
    new Set([...[...project.getNames('tag')].slice(0, MAX_SUGGESTED_TAGS), ...form.value.tags]),
  );

  async function addCustomTag(): Promise<void> {
    const tag = await promptText({
      title: 'Add a tag',
      description: 'Your own tags are for your game and its systems to read.',
      label: 'Tag',
      placeholder: 'is_sacred',
      confirm: 'Add',
      validate: (input) => (project.getNames('tag').has(input) ? undefined : getNewIdError(project, 'tag', input)),
    });
    if (tag && !form.value.tags.includes(tag)) setTag(form, tag, true);
  }
</script>

<FormRow
  {form}
  path={['tags']}
  help="All that the engine knows about a biome. Hover over a tag to see what it does."
  stacked
>
  <div class="tags">
    {#each visibleTags as tag (tag)}
      {const on = $derived(form.value.tags.includes(tag))}
      <button
        type="button"
        class="mono"
        aria-pressed={on}
        data-tip={TAG_DESCRIPTIONS.get(tag) ?? "A tag of your project's own."}
        onclick={() => setTag(form, tag, !on)}
      >
        {tag}
      </button>
    {/each}
    <button type="button" class="row" aria-label="Add a tag" data-tip="Add a tag" onclick={addCustomTag}>
      <Plus size={12} />
    </button>
  </div>
</FormRow>

<style>
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  button {
    height: 22px;
    padding: 0 8px;
    border: 1px solid var(--border);
    border-radius: 11px;
    color: var(--text-muted);
  }
  button:hover {
    border-color: var(--border-strong);
  }
  button[aria-pressed='true'] {
    border-color: transparent;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
