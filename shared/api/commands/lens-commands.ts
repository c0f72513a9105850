import type { Command } from './command';

export const LENS_COMMANDS: Command[] = [
  { id: 'lens.new', title: 'New Lens…', menu: ['File', 2] },
  { id: 'ramp.new', title: 'New Colour Ramp…' },
  { id: 'tech.new', title: 'New Tech…', menu: ['File', 2] },
  { id: 'playtest.new', title: 'New Playtest…', menu: ['File', 2] },
  { id: 'tech.tree', title: 'Tech Tree', menu: ['View', 4] },
  { id: 'playtest.compare', title: 'Compare Strategies', menu: ['View', 4] },
  { id: 'lens.next', title: 'Show Next Lens', keys: 'L', menu: ['World', 6] },
  { id: 'lens.clear', title: 'Hide All Lenses', keys: 'Shift+L', menu: ['World', 6] },
  { id: 'chronicle.toggle', title: 'Chronicle', keys: 'H', menu: ['World', 6] },
];
