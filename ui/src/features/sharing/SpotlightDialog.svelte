<script lang="ts">
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { orNotify } from '../../core/stage.svelte';
  import { shown } from './shown.svelte';

  let { onclose }: { onclose: () => void } = $props();

  function choose(spotlight: string | null) {
    onclose();
    void orNotify(() => shown.direct({ spotlight, blank: false }));
  }
</script>

<Dialog title="Spotlight an objective" description="It fills the table screen, with its odds." {onclose}>
  <ul class="plain-list">
    {#each shown.onTable as { id, title, progress, segments } (id)}
      <li>
        <button type="button" aria-pressed={id === shown.spotlit?.id} onclick={() => choose(id)}>
          <span class="grow">{title}</span>
          <span class="muted">{progress} / {segments}</span>
        </button>
      </li>
    {:else}
      <li class="muted">The table can see no objective yet. Add one, or reveal one.</li>
    {/each}
  </ul>
  {#snippet footer()}
    <Button onclick={() => choose(null)}>Show them all</Button>
  {/snippet}
</Dialog>

<style>
  button {
    display: flex;
    gap: 1rem;
    width: 100%;
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
  }
  button:hover,
  [aria-pressed='true'] {
    background: var(--raised);
    color: var(--accent);
  }
</style>
