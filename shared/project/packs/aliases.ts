import { REFERENCE_KINDS } from '../../content/entities/kind-lookup';
import { getJsonChild } from '../../base/json/json-value';
import type { ReferenceKind } from '../../base/schema/schema-types';
import type { Game } from '../../content/schemas/game-schema';

export type Aliases = Game['aliases'];

/** Returns the key of `aliases` that holds the renames of `kind`. A game's custom kind uses its regular plural. */
export const getAliasKey = (kind: ReferenceKind): string => REFERENCE_KINDS.get(kind)?.aliasKey ?? `${kind}s`;

/** Returns the current id for `id`, following chains of renames. A removed id is returned unchanged. */
export function resolveAlias(aliases: Aliases, kind: ReferenceKind, id: string): string {
  const [plural, singular] = [getJsonChild(aliases, getAliasKey(kind)), getJsonChild(aliases, kind)];
  if (!plural && !singular) return id;
  const seen = new Set<string>();
  let name = id;
  while (!seen.has(name)) {
    seen.add(name);
    name = ((getJsonChild(plural, name) ?? getJsonChild(singular, name)) as string | undefined) || name;
  }
  return name;
}
