/** Converts `id` to a display label: `mana_nodes` becomes "Mana nodes". */
export const capitalizeId = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll('_', ' ');
