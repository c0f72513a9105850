import type { Command } from './command';

/** The explorer shows each `<kind>.new` command next to the entities of that kind. */
export const CONTENT_COMMANDS: Command[] = [
  { id: 'environment.new', title: 'New Environment…', menu: ['File', 2] },
  { id: 'collection.new', title: 'New Collection…', menu: ['File', 2] },
  { id: 'biome.new', title: 'New Biome…', menu: ['File', 2] },
  { id: 'pack.new', title: 'New Game Pack…', menu: ['File', 2] },
  { id: 'mod.new', title: 'New Mod of This Pack…', menu: ['File', 2] },
  { id: 'forms.help', title: 'Show Help Under Fields', menu: ['View', 3] },
  { id: 'goals.sweep', title: 'Sweep Seeds', menu: ['World', 7] },
];
