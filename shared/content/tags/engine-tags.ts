import { CORE_TAGS } from './core-tags';

/** Tags that only the optional magic systems read. */
export const MAGIC_TAGS = {
  is_mana_node: 'Mana wells up here, and ley lines join it to other nodes, where the `mana` system runs.',
  is_magical: 'Mana seeps from the ground, where the `mana` system runs.',
  is_corrupted: 'Corruption spreads from here, where the `corruption` system runs.',
  is_purifying: 'Corruption stops here, where the `corruption` system runs.',
} as const;

/** Every tag that a built-in system reads, with its effect. */
export const ENGINE_TAGS = { ...CORE_TAGS, ...MAGIC_TAGS };

export type EngineTag = keyof typeof ENGINE_TAGS;
