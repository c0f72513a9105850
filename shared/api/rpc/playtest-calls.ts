import Type from 'typebox';
import type { PlaytestRun } from '../../authoring/playtests/run-playtest';
import { defineCall, defineNotification } from './contract';

/** Runs the current draft of a playtest file. Returns `null` if it is stopped or superseded by a newer call. */
export const playPlaytest = defineCall<PlaytestRun | null>()(
  'playtest.play',
  Type.Object({ file: Type.String(), pack: Type.Optional(Type.String()) }),
);

export const stopPlaytest = defineCall<void>()('playtest.stop', Type.Object({}));

/** Reports playtest progress, from 0 to 1. */
export const playtestProgress = defineNotification<number>('playtest.progress');
