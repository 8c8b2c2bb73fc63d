<!-- @component One line of a list that leads to a thing's page: its mark, its name, and how it stands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Target } from '../generated/Target';
  import { addressOf } from './links';

  let { to, name, mark, children }: { to: Target; name: string; mark: Snippet; children: Snippet } = $props();
</script>

<a href={addressOf(to)}>
  {@render mark()}
  <span class="grow">
    <b>{name}</b>
    <span class="small muted">{@render children()}</span>
  </span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-width: 0;
    padding: 0.5rem;
    border-radius: var(--radius);
    color: var(--text);
    text-decoration: none;
  }
  a:hover {
    background: var(--raised);
  }
  b {
    display: block;
    font: 560 1.05rem/1.3 var(--display);
  }
</style>
