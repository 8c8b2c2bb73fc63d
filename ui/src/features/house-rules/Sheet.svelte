<!-- @component The frame of the house rules and of the reference, with the key to whose each rule is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import OriginChip, { origins, type Origin } from './Origin.svelte';

  interface Props {
    title: string;
    lead: string;
    tools?: Snippet;
    children: Snippet;
  }

  let { title, lead, tools, children }: Props = $props();
</script>

<div class="sheet stack">
  <header class="row">
    <div class="lead">
      <h2>{title}</h2>
      <p class="muted">{lead}</p>
    </div>
    {@render tools?.()}
  </header>
  <ul class="row plain-list small muted">
    {#each Object.entries(origins) as [origin, { title }] (origin)}
      <li><OriginChip origin={origin as Origin} /> {title}</li>
    {/each}
  </ul>
  {@render children()}
</div>

<style>
  .sheet {
    max-width: 70rem;
    margin: auto;
    padding: 1.75rem 1.5rem;
  }
  .lead {
    flex: 1 1 20rem;
  }
  h2 {
    font-size: 1.9rem;
  }
  ul {
    column-gap: 1.25rem;
  }
</style>
