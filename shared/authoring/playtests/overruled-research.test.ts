import { expect, test } from 'vitest';
import { builtinRules } from '../../../tests/support/playtests';
import { describeOverriddenResearchTurns } from './overruled-research';

test('names what makes a tech or a tier known before its planned turn', () => {
  const plan = { research: { irrigation: 30, meteorology: 60, astronomy: 30 }, magic: { nature: { 1: 50, 2: 20 } } };
  expect(describeOverriddenResearchTurns(plan, builtinRules)).toEqual([
    'Meteorology is known from turn 30, not 60, because Astronomy requires it.',
    'Nature tier 1 is known from turn 20, not 50, because tier 2 requires it.',
  ]);
});

test('reports nothing for a plan in prerequisite order', () => {
  const plan = { research: { meteorology: 30, astronomy: 30 }, magic: { nature: { 1: 20, 2: 50 } } };
  expect(describeOverriddenResearchTurns(plan, builtinRules)).toEqual([]);
});
