import Type, { type Static } from 'typebox';
import { defineCall, defineNotification } from './contract';

export const NoArguments = Type.Object({});
/** A path on the machine that runs the services. */
export const DiskPath = Type.String({ minLength: 1, maxLength: 4096, pattern: '^[^\\x00]+$' });

export interface StartupInfo {
  front: 'electron' | 'browser';
  version: string;
  /** The project to open at startup: the one on the command line, or this window's project after a reload. */
  project: string | null;
  /** The default parent directory for new projects. */
  projectsDirectory: string;
  separator: '/' | '\\';
  /** Every value stored with `storePreference`, by key. */
  preferences: Record<string, unknown>;
}

export interface Template {
  id: string;
  name: string;
  description: string;
  /** The template's preview image as a `data:` URL, or null if it has none. */
  picture: string | null;
}

export interface RecentProject {
  path: string;
  name: string;
  /** When the project was last opened, in milliseconds since the Unix epoch. */
  openedAt: number;
  missing: boolean;
}

export interface DirectoryEntry {
  name: string;
  path: string;
  kind: 'folder' | 'project' | 'file';
}

export interface DirectoryListing {
  path: string;
  parent: string | null;
  isProject: boolean;
  entries: DirectoryEntry[];
  /** Shortcuts such as the home directory and the projects directory. */
  places: { name: string; path: string }[];
}

export const getStartup = defineCall<StartupInfo>()('app.startup', NoArguments);

export const listTemplates = defineCall<Template[]>()('app.templates', NoArguments);

export const listRecentProjects = defineCall<RecentProject[]>()('app.recents', NoArguments);

export const removeRecentProject = defineCall()('app.forgetRecent', Type.Object({ path: DiskPath }));

/** Reads the built-in library's text files, by path under `resources/`. */
export const readLibrary = defineCall<Map<string, string>>()('app.library', NoArguments);

/** Persists a JSON `value` under `key` between launches. `null` deletes it. */
export const storePreference = defineCall()(
  'app.storePreference',
  Type.Object({ key: Type.String({ minLength: 1, maxLength: 4200 }), value: Type.Unknown() }),
);

/** Lists the subdirectories of `path`, and its files with one of `extensions`, for the in-page file picker. */
export const browseDirectory = defineCall<DirectoryListing>()(
  'app.browseFolder',
  Type.Object({ path: Type.Optional(DiskPath), extensions: Type.Optional(Type.Array(Type.String())) }),
);

export const PathDialogOptions = Type.Object({
  kind: Type.Enum(['folder', 'file', 'save']),
  title: Type.String(),
  defaultPath: Type.Optional(DiskPath),
  extensions: Type.Optional(Type.Array(Type.String())),
});

/** Shows the native file dialog, under Electron only. Returns `null` if it is cancelled. */
export const choosePath = defineCall<string | null>()('app.choosePath', PathDialogOptions);

/** Shows a file in the system's file manager, under Electron only. */
export const revealPath = defineCall()('app.revealPath', Type.Object({ path: DiskPath }));

const CommandStateSchema = Type.Object({
  id: Type.String(),
  keys: Type.Optional(Type.String()),
  checked: Type.Optional(Type.Boolean()),
  disabled: Type.Optional(Type.Boolean()),
});
export type CommandState = Static<typeof CommandStateSchema>;

/** Sends this window's command states to the native menu, under Electron only. */
export const showCommandStates = defineCall()(
  'app.commandStates',
  Type.Object({ states: Type.Array(CommandStateSchema) }),
);

/** Reports whether an input has uncommitted text, under Electron only. */
export const reportTyping = defineCall()('app.reportTyping', Type.Object({ isTyping: Type.Boolean() }));

/**
 * Requests that the page commit its pending input as an edit and then call `reportTyping`. The window delays closing
 * until that call.
 */
export const finishTyping = defineNotification<object>('app.finishTyping');

/** Sent when the user selects a command in the native menu. */
export const commandSelected = defineNotification<{ id: string }>('app.commandChosen');

/** Sent when the operating system requests that this window, which has no project yet, open `path`. */
export const openRequested = defineNotification<{ path: string }>('app.openRequested');

export type ConnectionState = 'connected' | 'reconnecting' | 'lost';

/** Emitted by the page's side of the browser host's socket. Calls made while reconnecting are queued. */
export const connectionChanged = defineNotification<ConnectionState>('app.connectionChanged');
