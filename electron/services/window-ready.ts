/**
 * The name of an environment variable. If it is set, the shell prints this name to standard output when a page
 * connects, which signals success to the launcher.
 */
export const WINDOW_READY = 'HEXLOOM_WINDOW_READY';
