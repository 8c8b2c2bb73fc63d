<!-- @component A label, and a hint, around one native input, select or textarea. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** The command's name for it, by which a refusal finds it. */
    field?: string;
    hint?: string;
    children: Snippet;
  }

  let { label, field, hint, children }: Props = $props();
  /** Someone who knows that a note hides words between %% may trust a reason or a title to. */
  let seemsHidden = $state(false);

  function typed({ target }: Event) {
    seemsHidden = target instanceof HTMLInputElement && /%%|<!--/.test(target.value);
  }
</script>

<div class="field" data-field={field} oninput={typed}>
  <label>
    <span class="eyebrow">{label}</span>
    {@render children()}
  </label>
  {#if seemsHidden}
    <p class="small warning" role="status">
      This box is plain text, so it hides nothing. Only notes and pages can.
    </p>
  {:else if hint}<p class="small muted">{hint}</p>{/if}
</div>

<style>
  .field,
  label {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    min-width: 0;
  }
  .warning {
    color: var(--failure);
  }
</style>
