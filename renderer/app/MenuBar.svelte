<script lang="ts">
  import { buildMenuBar, type CommandMenu } from '@shared/api/commands/command-table';
  import { Menubar } from 'bits-ui';
  import { getCommandAction } from '../workspace/commands/command-registry.svelte';
  import type { MenuItem } from '../ui/widgets';
  import MenuItems from '../ui/widgets/MenuItems.svelte';

  const getMenuItems = ({ groups }: CommandMenu): MenuItem[] =>
    groups.flatMap((group) => [...group.map(({ id }) => getCommandAction(id)), 'separator' as const]);
</script>

<Menubar.Root class="menu-bar" aria-label="Main menu">
  {#each buildMenuBar() as menu (menu.name)}
    <Menubar.Menu>
      <Menubar.Trigger>{menu.name}</Menubar.Trigger>
      <Menubar.Portal>
        <Menubar.Content class="floating menu" align="start" sideOffset={4} collisionPadding={8}>
          <MenuItems items={getMenuItems(menu)} />
        </Menubar.Content>
      </Menubar.Portal>
    </Menubar.Menu>
  {/each}
</Menubar.Root>

<style>
  :global {
    .menu-bar {
      display: flex;
      margin-left: 4px;
      color: var(--text-muted);
      font-weight: 500;

      button {
        height: var(--control-height);
        padding: 0 8px;
        border-radius: var(--radius);
      }
      button:is(:hover, :focus-visible, [data-state='open']) {
        background: var(--surface-3);
        color: var(--text);
      }
    }
  }
</style>
