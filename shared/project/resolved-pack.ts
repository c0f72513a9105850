import { UserError } from '../base/diagnostics/diagnostic';
import { quoteText, getNameHint } from '../base/diagnostics/suggest';
import { ComposedPack } from './environments/composed-pack';
import type { EnvironmentEntry } from './environments/environment-entry';
import { ResolvedEnvironment } from './environments/resolve-environment';

/** Resolved environments by entry. Each pack creates its own entries, so an entry also identifies the pack. */
const environmentCache = new WeakMap<EnvironmentEntry, ResolvedEnvironment>();

/**
 * A pack with its base pack and mods applied. A project without a pack has an implicit one that lists every
 * environment.
 */
export class ResolvedPack extends ComposedPack {
  /** Returns the resolved environment `name`, cached. Throws a `UserError` if there is no such environment. */
  environment(name = this.game.worlds[0]?.environment ?? this.environments[0]?.id): ResolvedEnvironment {
    if (name === undefined)
      throw new UserError('no-environment', 'The project has no environment yet. Add worlds/<name>/manifest.json.');
    const entry = this.findEnvironment(name);
    if (!entry) {
      const { hint } = getNameHint(name, new Set(this.environments.flatMap(({ id, directory }) => [id, directory])));
      throw new UserError('unknown-environment', `There is no environment ${quoteText(name)}${hint}`);
    }
    return environmentCache.getOrInsertComputed(entry, () => new ResolvedEnvironment(this, entry));
  }
}
