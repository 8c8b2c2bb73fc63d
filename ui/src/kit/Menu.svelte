<!-- @component Draws whatever `openMenu` was given. Mount it once. -->
<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import { tick } from 'svelte';
  import { menu, type MenuItem } from './open-menu.svelte';
  import { keepOpenOnDoubleClick } from './slips';

  async function close(chosen?: MenuItem) {
    const anchor = menu.shown?.anchor;
    menu.shown = undefined;
    await tick();
    anchor?.focus();
    chosen?.run();
  }
</script>

{#if menu.shown}
  <DropdownMenu.Root bind:open={() => true, () => close()}>
    <DropdownMenu.Portal>
      <DropdownMenu.Content
        class="menu"
        customAnchor={menu.shown?.anchor}
        align="end"
        sideOffset={4}
        collisionPadding={8}
        preventScroll={false}
        onInteractOutside={keepOpenOnDoubleClick}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        {#each menu.shown?.items ?? [] as item, index (index)}
          {#if item === '-'}
            <DropdownMenu.Separator />
          {:else if item}
            <DropdownMenu.Item
              closeOnSelect={false}
              onSelect={() => close(item)}
              class={{ danger: item.danger }}
            >
              {#if item.icon}<item.icon />{/if}
              <span class="grow">{item.label}</span>
              {#if item.key}<kbd class="muted" aria-hidden="true">{item.key}</kbd>{/if}
            </DropdownMenu.Item>
          {/if}
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
{/if}

<style>
  :global {
    .menu {
      z-index: 20;
      min-width: 13rem;
      max-width: min(26rem, 90vw);
      max-height: var(--bits-floating-available-height);
      padding: 0.3rem;
      overflow-y: auto;
      border: 1px solid var(--line);
      border-radius: 0.75rem;
      outline: 0;
      background: var(--card);
      box-shadow: var(--shadow);
    }
    .menu [role='menuitem'] {
      display: flex;
      align-items: center;
      gap: 0.625rem;
      padding: 0.35rem 0.625rem;
      border-radius: var(--radius);
      outline: 0;
      cursor: pointer;
    }
    .menu .lucide {
      color: var(--muted);
    }
    .menu [data-highlighted] {
      background: var(--raised);
      box-shadow: inset 0.15rem 0 var(--accent);
    }
    .menu .danger,
    .menu .danger .lucide {
      color: var(--danger);
    }
    .menu [role='menuitem'] + [data-dropdown-menu-separator]:not(:last-child) {
      margin: 0.3rem 0;
      border-top: 1px solid var(--line);
    }
  }
</style>
