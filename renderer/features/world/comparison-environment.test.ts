import { expect, test } from 'vitest';
import { createTemplateProject } from '../../../tests/support/builtin-content';
import { findComparisonEnvironmentId } from './comparison-environment';

test.each([
  ['full-magic', 'ether-plane', 'magical-earth-environment'],
  ['full-magic', 'magical-earth-environment', 'ether-plane'],
  ['age-of-dwarves', 'earth-environment', 'cave-environment'],
  ['sandbox', 'earth-environment', undefined],
])('in %s, %s is displayed beside %s', (template, environmentId, expected) => {
  expect(findComparisonEnvironmentId(createTemplateProject(template).pack(), environmentId)).toBe(expected);
});
