import type { Diagnostic } from '../../../base/diagnostics/diagnostic';
import { quoteText } from '../../../base/diagnostics/suggest';
import { checkGoals } from './goal-checks';
import { checkLenses } from './lens-checks';
import { getLensRules } from '../../../gameplay/lenses/lens-rules';
import { checkPackPlaytests } from './playtest-files';
import { checkMaps } from './map-checks';
import type { Project } from '../../../project/project';
import { getContributionOrigin } from '../../../project/files/traced';
import { checkBaseUpdates } from '../mods/base-updates';
import { checkGame } from './game-checks';
import { describeLayerBitReassignments } from '../../../project/packs/layer-bits';
import { describeModConflict, findModConflicts } from '../mods/mod-conflicts';
import type { ResolvedPack } from '../../../project/resolved-pack';

function checkPackLenses(pack: ResolvedPack): Diagnostic[] {
  const lensDiagnostics = checkLenses(getLensRules(pack));
  return lensDiagnostics.map(({ kind, id, path, severity, code, message, replacement }) => {
    const entity = (kind === 'lens' ? pack.lenses : pack.techs).find(({ value }) => value.id === id)!;
    return { ...entity.diagnose(severity, code, path, message), replacement };
  });
}

function checkLensIdConflicts({ lenses }: ResolvedPack): Diagnostic[] {
  return lenses.flatMap(({ value, contributions }): Diagnostic[] => {
    const [first, second] = contributions.filter(({ layer }) => layer === 'library');
    if (!second) return [];
    const { file, line } = getContributionOrigin(first, ['id']);
    const message = `The categories ${quoteText(first.owner)} (${file}:${line}) and ${quoteText(second.owner)} both define the lens ${quoteText(value.id)}, and ${quoteText(second.owner)} wins field by field. Rename one.`;
    return [{ severity: 'warning', code: 'lens-clash', message, ...second.file.locate([...second.path, 'id']) }];
  });
}

/** Runs the pack-level checks on `pack`, with its base pack and mods applied. */
export const checkPack = (project: Project, pack: ResolvedPack): Diagnostic[] => [
  ...pack.diagnostics,
  ...checkGame(project, pack),
  ...checkLensIdConflicts(pack),
  ...checkPackLenses(pack),
  ...describeLayerBitReassignments(pack.lenses, pack.reassignedLayerBits),
  ...checkPackPlaytests(project, pack),
  ...checkMaps(project, pack),
  ...checkGoals(project, pack),
  ...findModConflicts(pack).map(describeModConflict),
  ...checkBaseUpdates(project, pack),
];
