import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import type { ResolvedPack } from '../../../project/resolved-pack';
import type { ContentFile } from '../../../project/files/content-file';
import type { Project } from '../../../project/project';
import { getTracedValues } from '../../../project/files/traced';
import { checkPlaytest } from './playtest-checks';
import type { Playtest } from '../../../content/schemas/playtest-schema';

export const listPlaytestFiles = (project: Project, { entry }: ResolvedPack): ContentFile[] =>
  project.index.listByKind('playtest').filter(({ owner, root }) => owner === entry?.directory && root === entry.root);

export function checkPlaytestFile(file: ContentFile, pack: ResolvedPack): Diagnostic[] {
  const playtest = file.getValueWithDefaults<Playtest>();
  const diagnostics = playtest ? checkPlaytest(playtest, getTracedValues(pack.schools)) : [];
  return diagnostics.map(({ path, ...diagnostic }) => ({ ...diagnostic, ...file.locate(path) }));
}

export const checkPackPlaytests = (project: Project, pack: ResolvedPack): Diagnostic[] =>
  listPlaytestFiles(project, pack).flatMap((file) => checkPlaytestFile(file, pack));
