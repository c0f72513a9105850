import { isObject, type JsonPath } from '@shared/base/json/json-value';
import type { Lens, Ramp } from '@shared/content/schemas/lens-schema';
import { isInPackDirectory, stripMountRoot } from '@shared/content/file-kinds/project-paths';
import type { Traced } from '@shared/project/files/traced';
import type { RecordingGate } from '@shared/content/schemas/gate';
import { createEntityForm, type Form } from '../../components/forms';
import { createUniqueId, convertNameToId } from '../../workspace/formatting';
import { promptText } from '../../ui/widgets';
import { getPackFilePath, getPackLayer } from '../../workspace/pack-files';
import type { Workspace } from '../../workspace/workspace.svelte';
import { LensForm } from './lens-form';

/**
 * Returns the pack's `list` file if `sharedPath` is in a pack directory or is locked, as in a mod's base. Otherwise, or
 * if the pack has no such path, returns `sharedPath`.
 */
const getWritablePath = (workspace: Workspace, sharedPath: string, list: 'lenses' | 'ramps'): string =>
  ((isInPackDirectory(sharedPath) || workspace.getLock(sharedPath)) && getPackFilePath(workspace, list)) || sharedPath;

export const getLensFilePath = (workspace: Workspace, category: string): string =>
  getWritablePath(workspace, `resources/lenses/${category}.json`, 'lenses');

export const getRampFilePath = (workspace: Workspace): string =>
  getWritablePath(workspace, 'resources/ramps.json', 'ramps');

/**
 * The stops of a new ramp. Their lightness increases monotonically, so the order of values does not depend on hue
 * perception.
 */
export const DEFAULT_STOPS = [
  { at: 0, color: '#1d2150' },
  { at: 0.35, color: '#2f6f9f' },
  { at: 0.7, color: '#6dbf9b' },
  { at: 1, color: '#f8f0a8' },
];

/**
 * Creates a form for `traced`. Edits go to the file that defines it or, for a mod's base, to an override in the mod.
 */
function createListEntryForm<Value extends { id: string }>(
  workspace: Workspace,
  list: 'lenses' | 'ramps',
  traced: Traced<Value> | undefined,
): Form<Value> | undefined {
  if (!traced) return undefined;
  const file = getWritablePath(workspace, stripMountRoot(traced.contributions[0].file.path), list);
  return createEntityForm(workspace, traced, file, isInPackDirectory(file) ? getPackLayer(workspace) : 'library');
}

export function createLensForm(workspace: Workspace, id: string): Form<Lens> | undefined {
  const traced = workspace.pack.lenses.find(({ value }) => value.id === id);
  const form = createListEntryForm(workspace, 'lenses', traced);
  return form && new LensForm(workspace, form.target);
}

export const createRampForm = (workspace: Workspace, id?: string): Form<Ramp> | undefined =>
  createListEntryForm(
    workspace,
    'ramps',
    workspace.pack.ramps.find(({ value }) => value.id === id),
  );

/** Assigns the lens of `form` a copy of the shared `ramp`, so that editing it does not affect other lenses. */
export function copyRampForLens(form: Form<Lens>, ramp: Form<Ramp>): void {
  const id = createUniqueId(form.value.id, [...form.workspace.project.getNames('ramp')]);
  const copy = { ...ramp.value, id, name: form.value.name, stops: ramp.getRawValue(['stops']) };
  const path = ['rendering', 'color_ramp'];
  form.applyChange('Copy', path, (edit) =>
    form.stageSet(edit.addEntry(getRampFilePath(form.workspace), copy), path, id),
  );
}

export async function promptNewRamp(workspace: Workspace): Promise<void> {
  const name = await promptText({ title: 'New colour ramp', label: 'Name', confirm: 'Create' });
  if (!name) return;
  const ramp = {
    id: createUniqueId(convertNameToId(name, '_') || 'ramp', [...workspace.project.getNames('ramp')]),
    name,
    stops: DEFAULT_STOPS,
  };
  workspace.apply(workspace.edit().addEntry(getRampFilePath(workspace), ramp).build(`Add ramp ${name}`));
  workspace.select({ kind: 'ramp', id: ramp.id });
}

/**
 * Sets the gate at `path` to `gate`. An override is merged with the inherited gate, so inherited keys that `gate` lacks
 * are set to null.
 */
export function setGate(form: Form, path: JsonPath, gate: RecordingGate): void {
  const inheritedOrigins = form.traced.listOrigins(path).filter(({ file }) => file !== form.target.file);
  const cleared = inheritedOrigins
    .flatMap(({ value }) => (isObject(value) ? Object.keys(value) : []))
    .map((key) => [key, null]);
  form.set(path, gate === 'innate' ? gate : { ...Object.fromEntries(cleared), ...gate });
}
