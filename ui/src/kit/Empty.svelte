<!-- @component An empty state. Its children say what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  let { icon: Glyph, title, children }: { icon: Icon; title: string; children: Snippet } = $props();
</script>

<div class="empty">
  <span class="glyph"><Glyph strokeWidth={1.5} /></span>
  <p class="title">{title}</p>
  {@render children()}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: 0.625rem;
    max-width: 26rem;
    margin: auto;
    padding: 2rem 0.75rem;
    color: var(--muted);
    text-align: center;
  }
  .glyph {
    display: grid;
    place-items: center;
    width: 3.25rem;
    height: 3.25rem;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--card);
    color: var(--accent);
    font-size: 1.375rem;
  }
  .title {
    color: var(--text);
    font: 560 1.125rem/1.25 var(--display);
  }
</style>
