<!-- @component Warns beside any one-line box that has no `Field` to do so, such as those in the tray. -->
<script lang="ts">
  import { campaign } from '../../core/campaign.svelte';
  import { HIDES_NOTHING, seemsToHide } from '../../kit/plain-text';

  /** Playing a command empties the box that it was typed in. */
  let box = $derived<DOMRect | undefined>(void campaign.revision);

  function look({ target }: Event) {
    box = seemsToHide(target) && !target.closest('.field') ? target.getBoundingClientRect() : undefined;
  }
</script>

<svelte:window oninput={look} onfocusin={look} onfocusout={() => (box = undefined)} />

{#if box}
  <p class="small" role="status" style:left="{box.left}px" style:top="{box.top}px">{HIDES_NOTHING}</p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 30;
    padding: 0.3rem 0.625rem;
    border: 1px solid var(--failure);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--failure);
    translate: 0 calc(-100% - 0.25rem);
    pointer-events: none;
  }
</style>
