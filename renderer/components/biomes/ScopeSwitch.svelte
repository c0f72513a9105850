<!-- Selects the scope of biome edits, and lists the environments that a collection edit affects. -->
<script lang="ts">
  import type { EnvironmentEntry } from '@shared/project/environments/environment-entry';
  import { InlineAlert } from '../forms';
  import { LAYER_ICONS } from '../forms/layers';
  import { formatList } from '../../workspace/formatting';
  import { Segmented, type Option } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { getPackFilePath } from '../../workspace/pack-files';
  import { listSubscribingEnvironments, type Scope } from './biome-forms';

  interface Props {
    scope: Scope;
    onchange: (scope: Scope) => void;
    environment: EnvironmentEntry | undefined;
    /** The id of the collection that defines the biome, or `true` if an edit can affect several collections. */
    collection: string | true | undefined;
  }

  let { scope, onchange, environment, collection }: Props = $props();
  const workspace = useWorkspace();

  const MAX_LABEL_LENGTH = 13;

  const collectionName = $derived(workspace.project.collections.find(({ id }) => id === collection)?.name ?? '');
  const createOption = (value: Scope, name: string, detail: string): Option<Scope> => ({
    value,
    label: name.length > MAX_LABEL_LENGTH ? `${name.slice(0, MAX_LABEL_LENGTH - 1)}…` : name,
    detail,
    icon: LAYER_ICONS[value],
  });
  const options = $derived([
    ...(environment
      ? [createOption('environment', environment.name, `Changes apply to ${environment.name} alone, as overrides`)]
      : []),
    ...(collection
      ? [
          createOption(
            'collection',
            collection === true ? 'Collections' : collectionName,
            'Changes go to the collection, for every environment that uses it',
          ),
        ]
      : []),
    ...(environment && getPackFilePath(workspace, 'game')
      ? [createOption('pack', 'Pack', `Changes apply throughout ${workspace.pack.game.name}`)]
      : []),
  ]);
  const subscribers = $derived(
    typeof collection === 'string' ? listSubscribingEnvironments(workspace, collection) : undefined,
  );
</script>

{#snippet modNote()}
  <p class="muted">Changes are kept in {workspace.pack.game.name}. Its base stays as it is.</p>
{/snippet}

{#if workspace.bases.length > 0}
  {#if scope === 'pack'}{@render modNote()}{/if}
{:else if options.length > 1}
  <div class="row" style:flex="none">
    <span class="muted grow">Edit in</span><Segmented label="Edit in" value={scope} {options} {onchange} />
  </div>
  {#if workspace.pack.entry?.isMod && collection !== true}{@render modNote()}{/if}
{/if}
{#if scope === 'collection' && subscribers && workspace.bases.length === 0}
  <InlineAlert>
    <p>
      {#if subscribers.length === 0}
        No environment subscribes to <strong>{collectionName}</strong> yet.
      {:else}
        This changes the shared collection <strong>{collectionName}</strong>, which is used by {formatList(
          subscribers.map(({ name }) => name),
        )}.
      {/if}
      {#if environment}
        <button type="button" class="link" onclick={() => onchange('environment')}>
          Override in {environment.name} instead
        </button>
      {/if}
    </p>
  </InlineAlert>
{/if}
