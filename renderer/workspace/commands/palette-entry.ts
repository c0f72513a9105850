import type { Searchable } from '../../ui/widgets/search';
import type { Icon } from '../../ui/widgets/types';

export interface PaletteEntry extends Searchable {
  icon?: Icon;
  color?: string;
  keys?: string;
  run: () => unknown;
}
