import Type, { type Static } from 'typebox';
import type { Diagnostic } from '../../base/diagnostics/diagnostic';
import { DiskPath, NoArguments } from './app-calls';
import { defineCall, defineNotification } from './contract';

/** A path relative to the project directory, with forward slashes. */
const ProjectPath = Type.String({ minLength: 1, maxLength: 1024 });
/** A file's text, or an asset's reference. `null` means that the file does not exist. */
const Text = Type.Union([Type.String(), Type.Null()]);

export interface FileText {
  path: string;
  text: string | null;
}

const DraftSchema = Type.Object({ path: ProjectPath, before: Text, after: Text });
/** Unsaved changes to one file. `before` is the text on disk when editing began. */
export type Draft = Static<typeof DraftSchema>;

const MirroredTextSchema = Type.Object({ path: ProjectPath, text: Text, before: Type.Optional(Text) });
/** A file's current text in the page. `before` is set if the services may have a different base text for its draft. */
export type MirroredText = Static<typeof MirroredTextSchema>;

/** The project that a change applies to. The change is rejected if the window has since opened another project. */
const TargetProject = Type.Optional(DiskPath);

/** Discards the drafts of the window's current project, once the next project has opened. */
const DiscardDrafts = Type.Optional(Type.Boolean());

export interface OpenedProject {
  path: string;
  /** The number of earlier projects at `path`. With `path`, it identifies this project. */
  predecessors: number;
  name: string;
  /** True for a bundle, which can be browsed and edited but saved only with `saveProjectAs`. */
  readOnly: boolean;
  /** The file texts on disk. */
  files: Map<string, string>;
  unreadable: Diagnostic[];
  /** Drafts recovered from an earlier window. A draft whose `before` differs from the text in `files` is a conflict. */
  recovered: Draft[];
}

export interface HistoryEntry {
  id: string;
  /** When a save replaced the files at `paths`, in milliseconds since the Unix epoch. */
  savedAt: number;
  paths: string[];
}

/** Creates a project and opens it. Without `folder`, it gets an unused name in the projects directory. */
export const createProject = defineCall<OpenedProject>()(
  'project.create',
  Type.Object({
    template: Type.String(),
    name: Type.Optional(Type.String({ minLength: 1, maxLength: 200 })),
    folder: Type.Optional(DiskPath),
    /** The path of the base bundle, if the new project is a mod. */
    base: Type.Optional(DiskPath),
    discardDrafts: DiscardDrafts,
  }),
);

/**
 * Opens a project directory or a bundle, replacing the window's project, whose drafts are retained until it is
 * reopened.
 */
export const openProject = defineCall<OpenedProject>()(
  'project.open',
  Type.Object({ path: DiskPath, discardDrafts: DiscardDrafts }),
);

export const closeProject = defineCall()('project.close', Type.Object({ discardDrafts: Type.Boolean() }));

/** Sends the page's current texts to the services. A text that equals the one on disk clears that file's draft. */
export const mirrorDrafts = defineCall()(
  'project.mirror',
  Type.Object({ project: TargetProject, changes: Type.Array(MirroredTextSchema) }),
);

/**
 * Saves `changes` atomically. If a file on disk matches neither `before` nor `after`, nothing is written and its text
 * is returned as a conflict. To overwrite it, save again with that text as `before`.
 */
export const saveProject = defineCall<{ conflicts: FileText[] }>()(
  'project.save',
  Type.Object({ project: TargetProject, changes: Type.Array(DraftSchema) }),
);

/**
 * Writes the project with its drafts to a new directory, and opens the copy. `omittedPaths` lists the files that were
 * not copied.
 */
export const saveProjectAs = defineCall<OpenedProject & { omittedPaths: string[] }>()(
  'project.saveAs',
  Type.Object({ folder: DiskPath }),
);

/** Lists the local history entries of earlier saves, newest first. */
export const listHistory = defineCall<HistoryEntry[]>()('project.history', NoArguments);

/** Returns the texts that restore the project to its state before the save `id`. The caller applies them as an edit. */
export const readHistory = defineCall<FileText[]>()(
  'project.readHistory',
  Type.Object({ id: Type.String({ pattern: '^[0-9]+$' }) }),
);

/** Sent when another program or window changes files on disk. `unreadable` is the complete current list. */
export const diskChanged = defineNotification<{ changes: FileText[]; unreadable: Diagnostic[] }>('project.diskChanged');

/** Sent when drafts could not be backed up to the data directory, so that a crash would lose them. */
export const draftsAtRisk = defineNotification<{ message: string }>('project.draftsAtRisk');
