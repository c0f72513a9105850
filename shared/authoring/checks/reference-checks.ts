import { CORE_TAGS } from '../../content/tags/core-tags';
import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { findNearMatch, quoteText, getNameHint } from '../../base/diagnostics/suggest';
import { findBaseWorldField, findBuiltinField } from '../../content/fields/field-table';
import { getValueAtPath } from '../../base/json/json-value';
import { resolveAlias } from '../../project/packs/aliases';
import type { ReferenceKind } from '../../base/schema/schema-types';
import type { ContentFile, EntityReference } from '../../project/files/content-file';

import type { Project } from '../../project/project';
import { toCollectionId, getFileStem } from '../../content/file-kinds/project-paths';

const MAX_DIAGNOSTICS_PER_FILE = 100;

type ReferenceProblem = Pick<Diagnostic, 'severity' | 'code' | 'message'> & { suggestion?: string };

/** Returns the name that a reference denotes, without the optional `biomes/` prefix of a collection. */
export const getCanonicalName = ({ kind, name }: Pick<EntityReference, 'kind' | 'name'>): string =>
  kind === 'collection' ? toCollectionId(name) : name;

const isCheckedPerEnvironment = (file: ContentFile, { kind, path }: EntityReference): boolean =>
  kind === 'threshold' ||
  kind === 'species' ||
  path.at(-1) === 'extends' ||
  (file.kind === 'map' && kind === 'biome') ||
  (file.kind === 'placement_rules' && (kind === 'biome' || kind === 'environment'));

/** Returns the JSON text that makes `reference` refer to `id`, or undefined if that would duplicate a sibling key. */
function formatReplacement(file: ContentFile, reference: EntityReference, id: string): string | undefined {
  const name = reference.name.slice(0, -getCanonicalName(reference).length) + id;
  const siblingPath = file.toTextPath(reference.path.with(-1, name));
  const isDuplicateKey = reference.part === 'key' && getValueAtPath(file.document.value, siblingPath) !== undefined;
  return isDuplicateKey ? undefined : JSON.stringify(name);
}

/**
 * Returns whether the reference is an exclusion in a mounted bundle. A released mod may exclude an entity that a later
 * version of its base pack no longer has.
 */
const isBundledExclusion = ({ root }: ContentFile, { path }: EntityReference): boolean =>
  root !== '' && path[0] === 'excludes';

/** Reports references to undefined names, and tags that are probably typos. */
export class ReferenceChecker {
  private readonly problemByName = new Map<string, ReferenceProblem | undefined>();
  private readonly scriptNames: Set<string>;

  constructor(private readonly project: Project) {
    this.scriptNames = new Set(project.index.scripts.map(({ path }) => getFileStem(path)));
  }

  checkFile(file: ContentFile): Diagnostic[] {
    const diagnostics: Diagnostic[] = [];
    for (const reference of file.references) {
      if (reference.declares || isCheckedPerEnvironment(file, reference) || isBundledExclusion(file, reference))
        continue;
      const referenceProblem = this.findProblem(reference);
      if (!referenceProblem || this.isAliased(file, reference)) continue;
      const { suggestion, ...problem } = referenceProblem;
      const replacement = suggestion && formatReplacement(file, reference, suggestion);
      if (
        diagnostics.push({ ...problem, replacement, ...file.locate(reference.path, reference.part) }) >=
        MAX_DIAGNOSTICS_PER_FILE
      )
        break;
    }
    return diagnostics;
  }

  /**
   * Returns whether an alias resolves `name` to a known id. Aliases apply to the files of mods and of other mount
   * roots, not to those of the base pack that records them.
   */
  private isAliased(file: ContentFile, { kind, name }: EntityReference): boolean {
    const { packs } = this.project;
    const isInMod = packs.some((pack) => pack.isMod && file.path.startsWith(`${pack.root}games/${pack.directory}/`));
    const knownNames = this.project.getNames(kind);
    return packs.some(({ root, game }) => {
      const id = resolveAlias(game.value.aliases, kind, name);
      return (isInMod || root !== file.root) && id !== name && knownNames.has(id);
    });
  }

  private findProblem(reference: EntityReference): ReferenceProblem | undefined {
    const { kind } = reference;
    const name = getCanonicalName(reference);
    if (
      kind === 'tag'
        ? Object.hasOwn(CORE_TAGS, name)
        : kind === 'field' && (findBuiltinField(name) ?? findBaseWorldField(name))
    )
      return undefined;
    return this.problemByName.getOrInsertComputed(`${kind} ${name}`, () =>
      kind === 'tag' ? checkTag(name) : this.checkName(kind, name),
    );
  }

  private checkName(kind: ReferenceKind, name: string): ReferenceProblem | undefined {
    const { project } = this;
    const knownNames = project.getNames(kind);
    if (knownNames.has(name)) return undefined;
    if (kind === 'field' && this.scriptNames.has(name.slice(0, name.lastIndexOf('.')))) return undefined;
    const renamed = project.packs
      .map(({ game }) => resolveAlias(game.value.aliases, kind, name))
      .find((id) => knownNames.has(id));
    const { hint, suggestion } = renamed
      ? { hint: ` any more. Use its new id, ${quoteText(renamed)}.`, suggestion: renamed }
      : getNameHint(name, knownNames);
    const cause = suggestion?.toLowerCase() === name.toLowerCase() ? ' (names are case-sensitive)' : '';
    return {
      severity: 'error',
      code: `unknown-${kind}`,
      message: `There is no ${kind.replace('-', ' ')} ${quoteText(name)}${cause}${hint}`,
      suggestion,
    };
  }
}

function checkTag(tag: string): ReferenceProblem | undefined {
  const suggestion = findNearMatch(tag, Object.keys(CORE_TAGS));
  if (!suggestion) return undefined;
  return {
    severity: 'warning',
    code: 'unknown-tag',
    message: `The engine ignores the tag ${quoteText(tag)}; did you mean ${quoteText(suggestion)}?`,
    suggestion,
  };
}
