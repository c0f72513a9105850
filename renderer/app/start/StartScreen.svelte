<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import {
    removeRecentProject,
    listRecentProjects,
    listTemplates,
    type RecentProject,
    type Template,
  } from '@shared/api/rpc/app-calls';
  import logo from '../logo.svg';
  import type { Studio } from '../studio.svelte';
  import { runCommand } from '../../workspace/commands/command-registry.svelte';
  import { host } from '../../workspace/host/host';
  import { runWithErrorToast, Button, IconButton, showDialog } from '../../ui/widgets';
  import { formatRelativeTime } from '../../ui/relative-time';
  import NewProjectDialog from './NewProjectDialog.svelte';
  import TemplateCard from './TemplateCard.svelte';

  let { studio }: { studio: Studio } = $props();

  let templates = $state.raw<Template[]>([]);
  let recents = $state.raw<RecentProject[]>([]);
  let isOpening = $state(false);

  void runWithErrorToast(
    async () =>
      ([templates, recents] = await Promise.all([host.call(listTemplates, {}), host.call(listRecentProjects, {})])),
  );

  async function runOpenAction(open: () => Promise<void>): Promise<void> {
    isOpening = true;
    await runWithErrorToast(open);
    isOpening = false;
  }

  /** Creates a project from `template`. The mod template opens a dialog first, because it needs a base bundle. */
  const createFromTemplate = (template: string): unknown =>
    template === 'mod'
      ? showDialog(NewProjectDialog, { studio, template })
      : runOpenAction(() => studio.create({ template }));

  async function removeRecentEntry(path: string): Promise<void> {
    recents = recents.filter((recent) => recent.path !== path);
    await runWithErrorToast(() => host.call(removeRecentProject, { path }));
  }
</script>

<main>
  <div class="page">
    <div class="side stack">
      <h1 class="row"><img src={logo} alt="" width="36" height="36" />Hexloom</h1>
      <p class="tagline muted">Compose a world, watch it live, and ship it to your game.</p>
      <div class="row">
        <Button icon={Plus} onclick={() => runCommand('project.new')}>New project…</Button>
        <Button icon={FolderOpen} onclick={() => runCommand('project.open')}>Open…</Button>
      </div>
      <h2>Recent</h2>
      <ul>
        {#each recents.slice(0, 7) as { path, name, openedAt, missing } (path)}
          <li class="list-row">
            <button
              type="button"
              class="recent grow"
              data-tip={path}
              disabled={isOpening || missing}
              onclick={() => runOpenAction(() => studio.open(path))}
            >
              <strong class="truncate">{name}</strong>
              <span class="muted truncate">
                {missing ? 'Moved or deleted' : `Opened ${formatRelativeTime(openedAt)}`}
              </span>
            </button>
            <IconButton icon={X} label="Remove {name} from this list" small onclick={() => removeRecentEntry(path)} />
          </li>
        {:else}
          <li class="none muted">Projects that you open will be listed here.</li>
        {/each}
      </ul>
    </div>

    <section class="stack" aria-labelledby="templates">
      <div class="row">
        <h2 id="templates" class="grow">Start from a template</h2>
        <span class="muted truncate">Kept in {studio.startup.projectsDirectory}</span>
      </div>
      <div class="templates">
        {#each templates as template, index (template.id)}
          <TemplateCard
            {template}
            featured={index === 0}
            disabled={isOpening}
            onclick={() => createFromTemplate(template.id)}
          />
        {/each}
      </div>
    </section>
  </div>
  <span class="version muted">Version {studio.startup.version}</span>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-rows: 1fr auto;
    place-items: center;
    padding: 16px 48px;
    overflow-y: auto;
  }
  .page {
    display: grid;
    grid-template-columns: 240px minmax(0, 1fr);
    gap: 48px;
    width: min(100%, 1440px);
  }
  h1 {
    gap: 10px;
    font-size: 26px;
    letter-spacing: -0.02em;
  }
  .tagline {
    margin-bottom: 10px;
    font-size: 14px;
  }
  h2 {
    font-size: var(--text-md);
    white-space: nowrap;
  }
  .side h2 {
    margin-top: 28px;
  }
  ul {
    margin: 0 -8px;
  }
  li:not(:hover, :focus-within) :global(button:last-child) {
    opacity: 0;
  }
  .none {
    padding: 0 8px;
  }
  .recent {
    display: grid;
    padding: 6px 0;
  }
  strong {
    font-size: var(--text-md);
    font-weight: 500;
  }
  section {
    gap: 14px;
    padding-top: 10px;
  }
  .templates {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 14px;
  }
  .version {
    padding-top: 16px;
    font-size: var(--text-xs);
  }
  @media (width < 1100px) {
    .templates {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
