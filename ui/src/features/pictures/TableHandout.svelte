<!-- @component A handout on the TV, where nothing scrolls: its words shrink until they fit. -->
<script lang="ts">
  import type { HandoutView } from '../../generated/HandoutView';
  import { pictureAddress } from '../../kit/pictures';
  import Prose from '../../kit/Prose.svelte';

  /** In the table screen's own text size. Anything smaller is not read from a sofa. */
  const SIZES = [2, 1.7, 1.45, 1.25, 1.1, 0.95, 0.8];

  let { handout }: { handout: HandoutView } = $props();
  const { title, picture, text } = $derived(handout);
  let cut = $state(false);

  function fit(sheet: HTMLElement) {
    void [title, text];
    const shrink = () => {
      cut = !SIZES.some((size) => {
        sheet.style.fontSize = `${size}em`;
        return sheet.scrollHeight <= sheet.clientHeight + 1;
      });
    };
    shrink();
    void document.fonts.ready.then(shrink);
    sheet.addEventListener('load', shrink, true);
    return () => sheet.removeEventListener('load', shrink, true);
  }
</script>

<section class={['handout', { beside: picture && text }]} aria-label="Handout">
  {#if picture}
    <figure>
      <img src={pictureAddress(picture, 'large')} alt={title?.text ?? 'A picture from the Monitor'} />
      {#if title && !text}<figcaption>{title.text}</figcaption>{/if}
    </figure>
  {/if}
  {#if text || (title && !picture)}
    <div class={['sheet', { cut }]} {@attach fit}>
      {#if title}<h2>{title.text}</h2>{/if}
      <Prose html={text ?? ''} />
    </div>
  {/if}
</section>

<style>
  .handout {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 1.5em;
    background: var(--ground);
    animation: arrive 400ms;
  }
  figure {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  figcaption {
    margin-top: 0.4em;
    font: 560 1.8em/1.2 var(--display);
    text-align: center;
  }
  .sheet {
    max-width: 84%;
    max-height: 100%;
    padding: 1.1em 1.5em;
    overflow: hidden;
    border: 1px solid var(--line);
    border-top: 0.12em solid var(--fill);
    border-radius: 0.4em;
    background: var(--card);
    font-family: var(--display);
    font-weight: 360;
  }
  .beside .sheet {
    flex: 0 0 44%;
    margin-left: 3%;
  }
  .cut {
    -webkit-mask-image: linear-gradient(#000 88%, transparent);
    mask-image: linear-gradient(#000 88%, transparent);
  }
  h2 {
    margin-bottom: 0.35em;
    font-size: 1.5em;
  }
  .sheet :global(img) {
    max-height: 36em;
    max-height: min(72vh, 22em);
    margin-inline: auto;
  }
  .sheet :global(a) {
    color: inherit;
    text-decoration: none;
  }
</style>
