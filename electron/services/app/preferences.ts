import { join } from 'node:path';
import { getDataDirectory } from '../directories';
import { readStoredJson, writeStoredJson } from '../stored-json';

const getPreferencesFile = (): string => join(getDataDirectory(), 'preferences.json');

export const readPreferences = (): Record<string, unknown> => readStoredJson(getPreferencesFile()) ?? {};

export const storePreference = (key: string, value: unknown): void =>
  writeStoredJson(getPreferencesFile(), { ...readPreferences(), [key]: value ?? undefined });
