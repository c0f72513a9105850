import type { StartupInfo } from '@shared/api/rpc/app-calls';

export interface NewProject {
  template: string;
  name?: string;
  folder?: string;
  base?: string;
}

/** The part of the studio that the New Project dialog uses. */
export interface ProjectCreator {
  readonly startup: StartupInfo;
  /** The open project, if there is one. */
  readonly workspace?: { path: string };
  create(project: NewProject): Promise<void>;
}
