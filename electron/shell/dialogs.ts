import { type BrowserWindow, dialog, type DownloadItem, shell } from 'electron';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, join } from 'node:path';
import { getProjectsDirectory } from '../services/directories';
import type { Desktop } from '../services/session';

/**
 * Returns the projects directory if it exists, and otherwise the home directory. Without a default path, a dialog would
 * start in Downloads.
 */
const getDefaultDirectory = (): string => (existsSync(getProjectsDirectory()) ? getProjectsDirectory() : homedir());

/** Configures the save dialog for the download `item`, whose title would otherwise be its `blob:` URL. */
export function configureDownloadDialog(item: DownloadItem): void {
  const filename = item.getFilename();
  const extension = extname(filename).slice(1);
  item.setSaveDialogOptions({
    title: `Save ${filename}`,
    defaultPath: join(getDefaultDirectory(), filename),
    filters: extension ? [{ name: extension, extensions: [extension] }] : [],
  });
}

export function createFileDialogs(window: BrowserWindow): Pick<Desktop, 'choosePath' | 'reveal'> {
  return {
    async choosePath({ kind, title, defaultPath, extensions }) {
      const options = {
        title,
        defaultPath: defaultPath ?? getDefaultDirectory(),
        filters: extensions && kind !== 'folder' ? [{ name: extensions.join(', '), extensions }] : [],
      };
      if (kind === 'save') {
        const { canceled, filePath } = await dialog.showSaveDialog(window, {
          ...options,
          properties: ['createDirectory', 'showOverwriteConfirmation'],
        });
        return canceled ? null : filePath;
      }
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        ...options,
        properties: kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile'],
      });
      return canceled ? null : filePaths[0];
    },
    reveal: (path) => shell.showItemInFolder(path),
  };
}

/** Shows a message box and returns the selected label. Escape selects the last of `buttonLabels`. */
export async function showMessageBox<const ButtonLabel extends string>(
  window: BrowserWindow,
  { message, detail, buttonLabels }: { message: string; detail: string; buttonLabels: ButtonLabel[] },
): Promise<ButtonLabel> {
  const options = {
    message,
    detail,
    buttons: buttonLabels,
    defaultId: 0,
    cancelId: buttonLabels.length - 1,
    noLink: true,
  };
  return buttonLabels[(await dialog.showMessageBox(window, { type: 'warning', ...options })).response];
}
