import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect as quickExpect, type Page } from '@playwright/test';
import { runPaletteQuery } from './editing';

const expect = quickExpect.configure({ timeout: 90_000 });

/**
 * Creates a project from the start page and exports its bundle. The Electron smoke test and the browser tests share
 * these steps.
 */
export async function createAndExportProject(page: Page, project: string): Promise<void> {
  await page.getByRole('button', { name: /^Sandbox/ }).click();
  await expect(page.getByLabel('World map', { exact: true })).toHaveAttribute('data-triangles', /^[1-9]/);
  await runPaletteQuery(page, '>Export');
  await page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('gives the same worlds');
  expect(existsSync(join(project, 'exports/sandbox-1.0.0.zip'))).toBe(true);
}
