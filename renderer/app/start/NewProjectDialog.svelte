<script lang="ts">
  import { getErrorMessage } from '@shared/base/diagnostics/diagnostic';
  import { getPortabilityError } from '@shared/content/file-kinds/project-paths';
  import { listTemplates, type Template } from '@shared/api/rpc/app-calls';
  import { host } from '../../workspace/host/host';
  import {
    runWithErrorToast,
    Button,
    Dialog,
    Field,
    Message,
    Select,
    TextInput,
    type DialogProps,
  } from '../../ui/widgets';
  import { promptForPath } from '../../components/path-dialog/prompt-for-path';
  import type { ProjectCreator } from './project-creator';

  let { studio, template = 'sandbox', onclose }: { studio: ProjectCreator; template?: string } & DialogProps = $props();

  let templates = $state.raw<Template[]>([]);
  let name = $state('');
  let parent = $derived(studio.startup.projectsDirectory);
  let base = $state('');
  let isCreating = $state(false);
  let errorMessage = $state('');

  const nameError = $derived(name.trim() && getPortabilityError(name.trim()));
  const canCreate = $derived(name.trim() !== '' && parent.trim() !== '' && !nameError && !isCreating);

  void runWithErrorToast(async () => (templates = await host.call(listTemplates, {})));

  async function createProjectFromForm(): Promise<void> {
    if (!canCreate) return;
    const folder = parent.trim() + studio.startup.separator + name.trim();
    [isCreating, errorMessage] = [true, ''];
    try {
      await studio.create({
        template,
        name: name.trim(),
        folder,
        base: (template === 'mod' && base.trim()) || undefined,
      });
      onclose();
    } catch (error) {
      [isCreating, errorMessage] = [false, getErrorMessage(error)];
    }
  }

  const browseForParentDirectory = async (): Promise<string> =>
    (parent = (await promptForPath({ kind: 'folder', title: 'Keep the project in', defaultPath: parent })) ?? parent);

  /** Browses for the base bundle, starting in the open project's exports directory. */
  async function browseForBaseBundle(): Promise<void> {
    const { workspace, startup } = studio;
    const defaultPath = workspace && `${workspace.path}${startup.separator}exports`;
    base =
      (await promptForPath({ kind: 'file', title: 'The bundle to build on', defaultPath, extensions: ['zip'] })) ??
      base;
  }
</script>

<Dialog title="New project" width="540px" {onclose} onsubmit={createProjectFromForm}>
  <Field label="Name" error={nameError ? `This cannot name a folder: ${nameError}.` : undefined}>
    <TextInput
      label="Name"
      placeholder={template === 'mod' ? 'My mod' : 'My game'}
      value={name}
      invalid={!!nameError}
      oninput={(text) => (name = text)}
    />
  </Field>
  <Field label="Keep it in">
    <TextInput label="Folder" value={parent} oninput={(text) => (parent = text)} />
    <Button onclick={browseForParentDirectory}>Browse…</Button>
  </Field>
  <Field label="Template">
    <div class="stack grow">
      <Select
        label="Template"
        value={template}
        options={templates.map(({ id, name }) => ({ value: id, label: name }))}
        onchange={(id) => (template = id)}
      />
      <p class="muted">{templates.find(({ id }) => id === template)?.description}</p>
    </div>
  </Field>
  {#if template === 'mod'}
    <Field label="Builds on" help="The exported bundle of the game that this mod changes.">
      <TextInput label="Base bundle" placeholder="The Sandbox game" value={base} oninput={(text) => (base = text)} />
      <Button onclick={browseForBaseBundle}>Browse…</Button>
    </Field>
  {/if}
  {#if errorMessage}<p role="alert" style:color="var(--danger)" style:overflow-wrap="anywhere">
      <Message text={errorMessage} />
    </p>{/if}
  {#snippet actions()}
    <Button onclick={() => onclose()}>Cancel</Button>
    <Button type="submit" variant="primary" disabled={!canCreate}>Create</Button>
  {/snippet}
</Dialog>
