import type { Page } from '@playwright/test';
import { getPanel } from '../support/editing';

export const SMALL_GAME_FILES = {
  'games/sandbox/game.json': JSON.stringify({
    id: 'sandbox',
    version: '1.0.0',
    worlds: [{ id: 'surface', environment: 'earth', size: '48x30' }],
  }),
};

export const getLensButton = (page: Page, name: string) =>
  getPanel(page, 'lenses').getByRole('button', { name, exact: true });
export const getLegend = (page: Page, name: string) => page.getByRole('group', { name: `${name} legend` });

export async function enterNumber(page: Page, label: string, value: number) {
  await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press('Enter');
}
