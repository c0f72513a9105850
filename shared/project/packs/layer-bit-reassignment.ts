// The runtime's public declarations import this type, so this file must import nothing of the project model.

/**
 * A layer bit that a mod's lens requests, and the bit assigned instead because an earlier pack uses the requested bit.
 */
export interface LayerBitReassignment {
  mod: string;
  lens: string;
  requestedBit: number;
  assignedBit: number;
}
