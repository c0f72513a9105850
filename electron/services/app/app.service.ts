import { sep } from 'node:path';
import { UserError } from '@shared/base/diagnostics/diagnostic';
import * as calls from '@shared/api/rpc/app-calls';
import { version } from '../../../package.json';
import { INSTALLED_PATHS, getProjectsDirectory } from '../directories';
import { readTextFiles } from '../project/read-directory';
import { describeTemplates } from '../project/templates';
import type { Desktop, Session } from '../session';
import { listDirectory } from '../project/directory-listing';
import { readPreferences, storePreference } from './preferences';
import { deleteRecentProject, readRecentProjects } from '../project/recents';

export default function registerAppService(session: Session): void {
  function requireDesktop(): Desktop {
    if (!session.frontend.desktop) throw new UserError('desktop-only', 'Only the desktop app can do this.');
    return session.frontend.desktop;
  }

  session.handle(calls.getStartup, () => ({
    front: session.frontend.desktop ? ('electron' as const) : ('browser' as const),
    version,
    project: session.frontend.project,
    projectsDirectory: getProjectsDirectory(),
    separator: sep,
    preferences: readPreferences(),
  }));
  session.handle(calls.storePreference, ({ key, value }) => storePreference(key, value));
  session.handle(calls.listTemplates, describeTemplates);
  session.handle(calls.listRecentProjects, readRecentProjects);
  session.handle(calls.removeRecentProject, ({ path }) => deleteRecentProject(path));
  session.handle(calls.readLibrary, () => readTextFiles(INSTALLED_PATHS.library).files);
  session.handle(calls.browseDirectory, ({ path, extensions }) => listDirectory(path, extensions));
  session.handle(calls.choosePath, (question) => requireDesktop().choosePath(question));
  session.handle(calls.showCommandStates, ({ states }) => requireDesktop().showCommandStates(states));
  session.handle(calls.reportTyping, ({ isTyping }) => requireDesktop().reportTyping(isTyping));
  session.handle(calls.revealPath, ({ path }) => requireDesktop().reveal(path));
}
