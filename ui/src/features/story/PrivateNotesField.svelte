<!-- @component The private notes of a form, with links and pictures as in any note. -->
<script lang="ts">
  import NoteEditor from './NoteEditor.svelte';

  interface Props {
    text: string;
    rows?: number;
    placeholder?: string;
  }

  let { text = $bindable(), rows = 3, placeholder = 'For your eyes only. [[ links.' }: Props = $props();
</script>

<div data-field="private_notes">
  <p class="eyebrow" aria-hidden="true">Private notes</p>
  <NoteEditor bind:text {rows} label="Private notes" {placeholder} secret />
</div>

<style>
  div {
    display: grid;
    gap: 0.3rem;
  }
</style>
