<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { EVENT_KINDS } from '@shared/content/worlds/event-kinds';
  import { Menu, type MenuItem } from '../../ui/widgets';
  import { useWorkspace } from '../../workspace/context';
  import { WorldState } from '../../components/world/world-state.svelte';
  import { getEventIcon } from './event-icons';

  const world = useWorkspace().use(WorldState);

  function canForceEvent(kind: string, tile: number): boolean {
    const { frame, environment } = world;
    const tags = frame && environment?.biomes[frame.biome[tile]]?.tags;
    if (kind === 'ignition') return tags?.includes('has_vegetation') ?? false;
    return kind !== 'storm' || (environment?.hasWeather ?? false);
  }

  const items = $derived.by((): MenuItem[] => {
    const tile = world.selected;
    if (tile === undefined) return [];
    return [...EVENT_KINDS]
      .filter(([, { forcedOn = '' }]) => world.systems.includes(forcedOn))
      .map(([kind, { label }]) => ({
        label,
        icon: getEventIcon(kind),
        disabled: !canForceEvent(kind, tile),
        run: () => world.forceEvent(kind, tile),
      }));
  });
</script>

<Menu label="Force an event here" icon={Zap} {items} />
