import { basename } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import * as calls from '@shared/api/rpc/project-calls';
import { resolveUserPath } from './directory-listing';
import { addRecentProject } from './recents';
import { getProjectsDirectory } from '../directories';
import type { Session } from '../session';
import { copyProject } from './copy-project';
import { writeNewProject } from './new-project';
import { resolveRealPath } from './project-paths';
import { getProjectRoot } from './read-project';
import { getBuiltinTemplate } from './templates';
import { WorkingCopy } from './working-copy';
import { findUnusedDirectory } from './write-directory';

export default function registerProjectService(session: Session): void {
  const { frontend } = session;

  function replaceWorkingCopy(copy: WorkingCopy | undefined): void {
    void session.workingCopy?.close();
    session.workingCopy = copy;
    frontend.project = copy?.root ?? null;
    frontend.changed?.();
  }

  function openOrReuseProject(userPath: string, discardDrafts = false): calls.OpenedProject {
    const path = resolveRealPath(getProjectRoot(resolveUserPath(userPath)));
    // A bundle is not watched, so it has to be read again.
    if (session.workingCopy?.root === path && !session.workingCopy.readOnly) {
      if (discardDrafts) session.workingCopy.discardDrafts();
      return session.workingCopy.describe();
    }
    return switchProject(path, discardDrafts);
  }

  function switchProject(path: string, discardDrafts = false): calls.OpenedProject {
    // A project that fails to open is not retried at the next reload.
    frontend.project = session.workingCopy?.root ?? null;
    const copy = new WorkingCopy(path, {
      diskChanged(change) {
        session.notify(calls.diskChanged, change);
        frontend.changed?.();
      },
      draftsAtRisk: (message) => session.notify(calls.draftsAtRisk, { message }),
    });
    addRecentProject(copy.root, copy.name);
    if (discardDrafts) session.workingCopy?.discardDrafts();
    replaceWorkingCopy(copy);
    return copy.describe();
  }

  /**
   * Returns the working copy. Throws a `UserError` if `project` is given and is not its root. The page displays a
   * project until the next one has opened, so edits for a closed project can still arrive.
   */
  function requireMatchingWorkingCopy(project: string | undefined): WorkingCopy {
    const copy = session.requireWorkingCopy();
    if (project === undefined || project === copy.root) return copy;
    throw new UserError('project-left', `Edit rejected: project "${project}" is closed (open: "${copy.root}").`);
  }

  session.handle(calls.openProject, ({ path, discardDrafts }) => openOrReuseProject(path, discardDrafts));
  session.handle(calls.createProject, ({ template, name, folder: directory, base, discardDrafts }) => {
    const projectDirectory = directory
      ? resolveUserPath(directory)
      : findUnusedDirectory(getProjectsDirectory(), name ?? getBuiltinTemplate(template).name);
    writeNewProject(projectDirectory, {
      template,
      name: name ?? basename(projectDirectory),
      namesPack: name !== undefined,
      bases: base ? [resolveUserPath(base)] : [],
    });
    return switchProject(projectDirectory, discardDrafts);
  });
  session.handle(calls.closeProject, ({ discardDrafts }) => {
    if (discardDrafts) session.workingCopy?.discardDrafts();
    replaceWorkingCopy(undefined);
  });
  session.handle(calls.mirrorDrafts, ({ project, changes }) => {
    requireMatchingWorkingCopy(project).mirrorChanges(changes);
    frontend.changed?.();
  });
  session.handle(calls.saveProject, ({ project, changes }) => {
    const conflicts = requireMatchingWorkingCopy(project).save(changes);
    frontend.changed?.();
    return { conflicts };
  });
  session.handle(calls.saveProjectAs, ({ folder: directory }) => {
    const omittedPaths = copyProject(session.requireWorkingCopy(), resolveUserPath(directory));
    return { ...switchProject(resolveUserPath(directory), true), omittedPaths };
  });
  session.handle(calls.listHistory, () => session.requireWorkingCopy().history.list());
  session.handle(calls.readHistory, ({ id }) => session.requireWorkingCopy().history.readTextsBefore(id));
  session.onClose(() => session.workingCopy?.close());
}
