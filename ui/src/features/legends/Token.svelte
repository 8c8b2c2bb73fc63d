<!-- @component A Legend's portrait, or else their initial, in a ring of their colour. -->
<script lang="ts">
  import { pictureAddress } from '../../kit/pictures';

  let { name, colour, portrait }: { name: string; colour: string; portrait?: string | null } = $props();
  let lost = $state<string | null>();

  const letters = $derived(name.replace(/^\p{P}+/u, '') || name);
  // Loading a segmenter would slow the launch, and nothing joins on to a plain letter that another follows.
  const initial = $derived(
    /^[ -~]{2}/.test(letters) ? letters[0] : [...new Intl.Segmenter().segment(letters)][0]?.segment,
  );
</script>

<span class="token" style:--colour={colour} title={name} aria-hidden="true">
  {#if portrait && portrait !== lost}
    <img src={pictureAddress(portrait, 'small')} alt="" loading="lazy" onerror={() => (lost = portrait)} />
  {:else}{initial}{/if}
</span>

<style>
  .token {
    display: inline-grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border: 0.125em solid var(--colour);
    border-radius: 50%;
    background: color-mix(in srgb, var(--colour) 20%, var(--card));
    color: var(--text);
    font: 600 1em/1 var(--display);
  }
  img {
    width: 100%;
    height: 100%;
    border-radius: 50%;
    object-fit: cover;
  }
</style>
