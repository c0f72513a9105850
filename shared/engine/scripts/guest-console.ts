import { LIMITS } from '../../base/limits';
import { LOG_LEVELS } from './script-log';

const MAX_PRINTED_ELEMENTS = 20;
const MAX_PRINTED_DEPTH = 3;

/**
 * The source of a sandbox function that installs `console` and returns a function that resets the per-turn message
 * count. Arguments are formatted even if the host has no listener, because formatting can invoke a script's getters.
 */
export const GUEST_CONSOLE_SOURCE = String.raw`
(writeLog) => {
  function formatElements(count, formatElement) {
    const parts = Array.from({ length: Math.min(count, ${MAX_PRINTED_ELEMENTS}) }, (_, index) => formatElement(index));
    if (count > parts.length) parts.push('… ' + (count - parts.length) + ' more');
    return parts.join(', ');
  }

  function formatValue(value, depth) {
    if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value);
    if (typeof value === 'function') return '[Function]';
    if (typeof value !== 'object' || value === null || value instanceof Error || value instanceof RegExp) return String(value);
    if (depth === ${MAX_PRINTED_DEPTH}) return '…';
    if (value instanceof Map || value instanceof Set) return value.constructor.name + formatValue([...value], depth);
    if (Array.isArray(value) || ArrayBuffer.isView(value))
      return '[' + formatElements(value.length, (index) => formatValue(value[index], depth + 1)) + ']';
    const keys = Object.keys(value);
    return '{' + formatElements(keys.length, (index) => keys[index] + ': ' + formatValue(value[keys[index]], depth + 1)) + '}';
  }

  const maxCount = ${LIMITS.scriptLogEntriesPerTurn};
  let messageCount = 0;
  globalThis.console = {};
  for (const level of ${JSON.stringify(LOG_LEVELS)}) {
    console[level] = (...values) => {
      if (++messageCount <= maxCount) {
        const text = values.map((value) => formatValue(value, 0)).join(' ');
        writeLog(level, text.slice(0, ${LIMITS.scriptLogEntryLength + 1}));
      } else if (messageCount === maxCount + 1) {
        writeLog('warn', 'Log limit of ' + maxCount + ' messages a turn reached; the rest of this turn is omitted.');
      }
    };
  }
  return () => { messageCount = 0; };
}`;
