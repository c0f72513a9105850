import type { TSchema } from 'typebox';
import type { Schema } from '../../base/schema/schema-walk';

/** `environment`: each environment has its own list. `pack`: all environments of a pack share one list. */
export type EntityScope = 'environment' | 'pack';

interface RequiredOptions {
  /** The singular name, which messages, selections and `Reference(id)` use. */
  id: string;
  /** The key of the list in its files and under `excludes` and `aliases` in game.json. Also the id of its file kind. */
  listKey: string;
  /** The plural display name. */
  title: string;
  scope: EntityScope;
  /**
   * The patterns of its files; each `*` is one name. Files in a collection or an environment's directory require the
   * `environment` scope, and files in `resources/` the `pack` scope. Either scope may have a file in a pack.
   */
  paths: string[];
  /** Whether `Environment` has the list, if not empty, under the camel-case `listKey`. Environment scope only. */
  affectsSimulation: boolean;
  /** Whether saves or mods may hold its ids, so that a release which removes one must record that in `aliases`. */
  storedInSaves: boolean;
}

interface DefaultedOptions {
  /** The singular display name. Default: `id`, capitalized. */
  label: string;
  /** The reference kind that its ids belong to, or `null` if nothing can refer to them. Default: `id`. */
  namespace: string | null;
  /** Whether game.json accepts `excludes.<listKey>`. Default: true. */
  excludable: boolean;
  /**
   * Whether each entity has an explorer row, a palette entry and a form. If false, only a feature's own UI lists the
   * entities. Default: true.
   */
  selectable: boolean;
  /**
   * Whether the kind is used only during authoring: mods do not inherit its entities, and release comparison treats
   * them as files. Default: false.
   */
  authoringOnly: boolean;
  /** Whether a game's bundle omits the entities that nothing refers to. Default: false. */
  omitIfUnreferenced: boolean;
}

interface OptionalOptions {
  /** A second key that is accepted for the list. */
  otherListKey?: string;
  /** The id of another file kind whose files hold the list under `listKey`. The files of `paths` override those. */
  embeddedIn?: string;
}

export interface EntityKind<Value = { id: string }> extends RequiredOptions, DefaultedOptions, OptionalOptions {
  schema: Schema;
  /** A phantom property for inferring the entity's type. It is never set. */
  valueType?: Value;
}

interface EntityKindOptions extends RequiredOptions, Partial<DefaultedOptions>, OptionalOptions {
  /** The schema of one entity. An override is validated against it too, so it should require only `id`. */
  schema: TSchema;
}

/**
 * Validates `options` and returns the entity kind with defaults applied, for `ENTITY_KINDS`. `Value` is the entity's
 * type with its defaults filled in.
 */
export function defineEntityKind<Value extends { id: string }>(options: EntityKindOptions): EntityKind<Value> {
  const { id, scope, affectsSimulation, namespace = id } = options;
  const schema = options.schema as Schema;
  if ((schema.properties?.id?.declares ?? null) !== namespace)
    throw new Error(`Entity kind "${id}": the \`id\` of \`schema\` must be Id(description, '${namespace}').`);
  if (affectsSimulation && scope !== 'environment')
    throw new Error(`Entity kind "${id}": \`affectsSimulation\` requires the scope "environment", not "${scope}".`);
  const label = id[0].toUpperCase() + id.slice(1);
  const defaults = { label, excludable: true, selectable: true, authoringOnly: false, omitIfUnreferenced: false };
  return { ...defaults, ...options, namespace, schema };
}
