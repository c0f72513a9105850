import { expect, test } from 'vitest';
import { defineStage, pickKeys, StageRunner, Versioned } from './stage';

function createStage(overrides = {}) {
  const receivedInputs = [];
  const stage = defineStage({
    id: 'shape',
    isLongRunning: true,
    inputs: (recipe, upstream) => ({ ...pickKeys(recipe, 'seed'), upstream }),
    run: (inputs) => receivedInputs.push(inputs),
    ...overrides,
  });
  return { stage, receivedInputs, runner: new StageRunner() };
}

test('run receives only the declared inputs, and reruns only when one of them changes', () => {
  const { stage, receivedInputs, runner } = createStage();
  runner.run(stage, { seed: 1, width: 8 });
  runner.run(stage, { seed: 1, width: 9 });
  runner.run(stage, { seed: 2, width: 9 });
  expect(receivedInputs).toEqual([{ seed: 1 }, { seed: 2 }]);
});

test('a versioned input is compared by its version', () => {
  const { stage, runner } = createStage();
  const upstreams = [new Versioned('a', 1), new Versioned('b', 1), new Versioned('b', 2)];
  expect(upstreams.map((upstream) => runner.run(stage, { seed: 1 }, upstream).version)).toEqual([1, 1, 2]);
});

test('a stage that threw reruns even for its earlier inputs', () => {
  const { stage, receivedInputs, runner } = createStage();
  runner.run(stage, { seed: 1 });
  runner.onStage = () => {
    throw new Error('Cancelled');
  };
  expect(() => runner.run(stage, { seed: 2 })).toThrow('Cancelled');
  runner.onStage = undefined;
  runner.run(stage, { seed: 1 });
  expect(receivedInputs).toEqual([{ seed: 1 }, { seed: 1 }]);
});

test('each result is disposed once, when it is replaced or the runner is disposed', () => {
  const disposedResults = [];
  const { stage, runner } = createStage({ dispose: (result) => disposedResults.push(result) });
  for (const seed of [1, 1, 2]) runner.run(stage, { seed });
  expect(disposedResults).toEqual([1]);
  runner.dispose();
  expect(disposedResults).toEqual([1, 2]);
});
