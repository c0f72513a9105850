const OPENING_FLAG_KEY = 'hexloom.opening';
/**
 * The time after startup, in milliseconds, within which a crash counts as a startup crash. It allows the first world to
 * render.
 */
const STARTUP_PERIOD_MS = 10_000;

/**
 * Returns whether this tab's previous page crashed during startup rather than unloading normally. Call once, at page
 * startup.
 */
export function detectStartupCrash(): boolean {
  const crashed = sessionStorage.getItem(OPENING_FLAG_KEY) !== null;
  const clearOpeningFlag = (): void => sessionStorage.removeItem(OPENING_FLAG_KEY);
  sessionStorage.setItem(OPENING_FLAG_KEY, '');
  // The browser waits for `beforeunload`, but may terminate a busy page before `pagehide`.
  for (const eventType of ['beforeunload', 'pagehide']) addEventListener(eventType, clearOpeningFlag);
  setTimeout(clearOpeningFlag, STARTUP_PERIOD_MS);
  return crashed;
}
