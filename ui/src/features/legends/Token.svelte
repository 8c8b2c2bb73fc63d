<!-- @component A Legend's initial in a ring of their colour. -->
<script lang="ts">
  let { name, colour }: { name: string; colour: string } = $props();

  const initial = $derived(
    [...new Intl.Segmenter().segment(name.replace(/^\p{P}+/u, '') || name)][0]?.segment,
  );
</script>

<span class="token" style:--colour={colour} title={name} aria-hidden="true">{initial}</span>

<style>
  .token {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border: 0.125em solid var(--colour);
    border-radius: 50%;
    background: color-mix(in srgb, var(--colour) 20%, var(--card));
    color: var(--text);
    font: 600 1em/1 var(--display);
  }
</style>
