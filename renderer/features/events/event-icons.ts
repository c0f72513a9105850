import Activity from '@lucide/svelte/icons/activity';
import Biohazard from '@lucide/svelte/icons/biohazard';
import Bone from '@lucide/svelte/icons/bone';
import CloudLightning from '@lucide/svelte/icons/cloud-lightning';
import Flame from '@lucide/svelte/icons/flame';
import Leaf from '@lucide/svelte/icons/leaf';
import Mountain from '@lucide/svelte/icons/mountain';
import PawPrint from '@lucide/svelte/icons/paw-print';
import Skull from '@lucide/svelte/icons/skull';
import Sparkles from '@lucide/svelte/icons/sparkles';
import Zap from '@lucide/svelte/icons/zap';
import type { Icon } from '../../ui/widgets';

const ICONS = new Map<string, Icon>([
  ['eruption', Mountain],
  ['quake', Activity],
  ['storm', CloudLightning],
  ['ignition', Flame],
  ['birth', PawPrint],
  ['death', Bone],
  ['extinction', Skull],
  ['mana_surge', Sparkles],
  ['outbreak', Biohazard],
  ['cleansing', Leaf],
]);

export const getEventIcon = (kind: string): Icon => ICONS.get(kind) ?? Zap;
