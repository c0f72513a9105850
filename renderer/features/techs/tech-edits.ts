import {
  PREREQUISITE_KEYS,
  type PrerequisiteKey,
  findPrerequisiteChain,
  listPrerequisites,
} from '@shared/gameplay/techs/tech-graph';
import { getTracedValues } from '@shared/project/files/traced';
import type { Tech } from '@shared/content/schemas/tech-schema';
import { createEntityForm, type Form } from '../../components/forms';
import { createUniqueId, convertNameToId } from '../../workspace/formatting';
import { promptText } from '../../ui/widgets';
import { getPackLayer } from '../../workspace/pack-files';
import type { Workspace } from '../../workspace/workspace.svelte';

export const getTechFilePath = ({ pack }: Workspace): string => `games/${pack.entry?.directory}/data/techs.json`;

export function createTechForm(workspace: Workspace, id: string): Form<Tech> | undefined {
  const traced = workspace.pack.techs.find(({ value }) => value.id === id);
  return traced && createEntityForm(workspace, traced, getTechFilePath(workspace), getPackLayer(workspace));
}

/** Adds `required` as a prerequisite of the tech `id`, or shows a warning if that would create a cycle. */
export function addTechPrerequisite(workspace: Workspace, id: string, required: string): void {
  const form = createTechForm(workspace, id);
  if (!form || listPrerequisites(form.value).includes(required)) return;
  const cycle = findPrerequisiteChain(getTracedValues(workspace.pack.techs), required, id);
  if (cycle) workspace.showToast(`That would make a cycle: ${[id, ...cycle].join(' → ')}.`, { severity: 'warning' });
  else form.append(['requires'], required);
}

/** Moves the prerequisite `required` of the tech `id` to `list`, or removes it if `list` is undefined. */
export function setTechPrerequisite(workspace: Workspace, id: string, required: string, list?: PrerequisiteKey): void {
  const form = createTechForm(workspace, id);
  form?.applyChange('Set', ['requires'], (edit) => {
    for (const key of PREREQUISITE_KEYS) {
      const ids = form.value[key] ?? [];
      if (ids.includes(required) === (key === list)) continue;
      form.stageSet(edit, [key], key === list ? [...ids, required] : ids.filter((other) => other !== required));
    }
    return edit;
  });
}

export function moveTech(workspace: Workspace, id: string, target: Pick<Tech, 'era' | 'pillar'>): void {
  const form = createTechForm(workspace, id)!;
  const keys = (['era', 'pillar'] as const).filter((key) => form.value[key] !== target[key]);
  if (keys.length > 0)
    form.applyChange('Set', [keys[0]], (edit) =>
      keys.reduce((builder, key) => form.stageSet(builder, [key], target[key]), edit),
    );
}

export async function promptNewTech(workspace: Workspace): Promise<void> {
  const name = await promptText({ title: 'New tech', label: 'Name', confirm: 'Create' });
  if (!name) return;
  const id = createUniqueId(convertNameToId(name, '_') || 'tech', [...workspace.project.getNames('tech')]);
  const tech = { id, name, era: 1, requires: [] };
  workspace.apply(workspace.edit().addEntry(getTechFilePath(workspace), tech).build(`Add tech ${name}`));
  workspace.select({ kind: 'tech', id });
}
