export interface NewEnvironment {
  id: string;
  name: string;
  /** The id of the environment to copy, or undefined for an empty environment. */
  original?: string;
  asWorld: boolean;
}
