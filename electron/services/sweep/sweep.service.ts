import { isErrorDiagnostic, UserError } from '@shared/base/diagnostics/diagnostic';
import { groupGoalsByEnvironment } from '@shared/authoring/goals/sweep-plan';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import { cancelSweep, runSweep, sweepSeedCompleted } from '@shared/api/rpc/sweep-calls';
import { getValidatedRecipe } from '@shared/authoring/checks/validated-recipe';
import type { WorldSpec } from '@shared/content/worlds/world-spec';
import type { Session } from '../session';
import { runSweepOnPool, type SweepTarget } from './sweep-pool';

export default function registerSweepService(session: Session): void {
  let abortController: AbortController | undefined;
  session.onClose(() => abortController?.abort());
  session.handle(cancelSweep, () => abortController?.abort());

  session.handle(runSweep, async ({ ticket, worlds, savedWorlds, seeds }) => {
    abortController?.abort();
    const { signal } = (abortController = new AbortController());
    const { project } = session;
    const resolved = project.pack(worlds[0].pack);
    const errors = getDiagnostics(project).filter(
      (diagnostic) =>
        isErrorDiagnostic(diagnostic) && diagnostic.file === `games/${resolved.entry?.directory}/goals.json`,
    );
    if (errors.length > 0)
      throw new UserError('content-errors', `Fix the errors in goals.json first. ${errors[0].message}`, errors);

    const createTarget = (spec: WorldSpec, isBaseline: boolean): SweepTarget => ({
      recipe: getValidatedRecipe(isBaseline ? session.requireWorkingCopy().savedProject : project, spec),
      trial: {
        goals: [...groupGoalsByEnvironment(resolved, spec.environment).values()].flat(),
        turn: 0,
        thumbnail: !isBaseline,
      },
      isBaseline,
    });
    const targets = [
      ...worlds.map((spec) => createTarget(spec, false)),
      ...savedWorlds.map((spec) => createTarget(spec, true)),
    ];
    try {
      await runSweepOnPool({
        targets,
        seeds,
        signal,
        onResult: (result, { isBaseline }) => session.notify(sweepSeedCompleted, { ticket, saved: isBaseline, result }),
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return !signal.aborted;
  });
}
