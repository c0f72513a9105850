import { expect, test } from 'vitest';
import { diffSceneData, applySceneChanges } from './scene-changes';

test('applying the changes reproduces the value and preserves the identity of unchanged parts', () => {
  const [snow, fire, colors] = [1, 2, 3].map((value) => Uint8Array.of(value));
  const first = { frame: { turn: 0, fields: { snow, fire } }, layers: [{ colors }], lit: snow };
  const second = { frame: { turn: 1, fields: { snow } }, layers: [first.layers[0], { colors: fire }], lit: undefined };
  const firstCopy = applySceneChanges(undefined, structuredClone(diffSceneData(undefined, first)));
  const changes = diffSceneData(first, second);
  const secondCopy = applySceneChanges(firstCopy, structuredClone(changes));

  expect([firstCopy, secondCopy]).toStrictEqual([first, second]);
  expect(secondCopy.frame.fields.snow).toBe(firstCopy.frame.fields.snow);
  expect(secondCopy.layers[0]).toBe(firstCopy.layers[0]);
  expect(changes.map(({ value }) => value).filter(ArrayBuffer.isView)).toEqual([fire]);
});
