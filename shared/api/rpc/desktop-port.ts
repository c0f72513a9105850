/** The message with which the page requests its port. The preload responds with `PORT_GRANTED` and the port. */
export const PORT_REQUESTED = 'hexloom:port-wanted';
export const PORT_GRANTED = 'hexloom:port-granted';

/** The global that the preload defines, by which the page detects the desktop app. */
export const DESKTOP_FLAG = 'isHexloomDesktop';
