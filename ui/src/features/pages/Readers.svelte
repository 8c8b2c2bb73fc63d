<!-- @component Says who reads a page, and offers the other levels. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { SeenPage } from '../../generated/SeenPage';
  import Button from '../../kit/Button.svelte';
  import { openMenu } from '../../kit/open-menu.svelte';
  import { asMenu } from '../../core/feature';
  import { visibilityLooks } from '../../core/visibility';
  import { visibilityActions } from './actions';

  let { page }: { page: SeenPage } = $props();
  const look = $derived(visibilityLooks[page.visibility]);
  const knownTo = $derived(page.known_to.map(({ text }) => text).join(', '));
</script>

<Button
  size="small"
  icon={look.icon}
  title={look.title}
  aria-haspopup="menu"
  style={page.visibility === 'public' ? undefined : 'color: var(--hidden)'}
  onclick={(event) => openMenu(event, asMenu(visibilityActions(page)))}
>
  <span class="ellipsis">{knownTo ? `Known to ${knownTo}` : look.label}</span><ChevronDown />
</Button>

<style>
  span {
    max-width: 14rem;
  }
</style>
