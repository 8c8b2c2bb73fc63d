<!-- @component The manual, which is inside the app and needs no network. -->
<script lang="ts">
  import { addressOf, call } from '../../core/backend';
  import { messageOf } from '../../kit/attempt.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { reading } from './reading.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const LINK = '#manual/';
  const [path = '', heading] = $derived(reading.place.split('#'));
  const page = $derived(call('manual_page', { path }));

  /** Before the window's own handler, which knows nothing of the manual's links. */
  function follow(event: MouseEvent) {
    const address = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
    if (!address || !address.startsWith(LINK)) return;
    event.preventDefault();
    reading.place = address.slice(LINK.length);
  }

  function show(article: HTMLElement) {
    const pictures = [...article.querySelectorAll('img')];
    for (const picture of pictures)
      picture.src = addressOf('manual_picture', { path: picture.dataset.picture ?? '' });
    const wanted = heading && article.querySelector(`#${CSS.escape(heading)}`);
    // A picture that arrives later would push the heading down.
    if (wanted)
      void Promise.allSettled(pictures.map((it) => it.decode())).then(() => wanted.scrollIntoView());
    article.focus();
  }
</script>

<Dialog title="Manual" width={68} {onclose}>
  <div class="manual" onclickcapture={follow}>
    <nav aria-label="Pages of the manual">
      {#await call('manual_contents') then chapters}
        {#each chapters as chapter (chapter.path)}
          <a href={LINK + chapter.path} aria-current={chapter.path === path && 'page'}>{chapter.title}</a>
        {/each}
      {/await}
    </nav>
    {#await page then { html }}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keys scroll it.) -->
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- These are the app's own pages. -->
      <article tabindex="0" {@attach show}>{@html html}</article>
    {:catch error}
      <Refusal message={messageOf(error)} />
    {/await}
  </div>
</Dialog>

<style>
  .manual {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, min(13rem, 25%)) minmax(0, 1fr);
    gap: 1.5rem;
    height: calc(90vh - 5.5rem);
  }
  nav {
    overflow-y: auto;
  }
  nav a {
    display: block;
    padding: 0.4rem 0.625rem;
    border-radius: var(--radius);
    outline-offset: -0.125rem;
    color: var(--muted);
    font-weight: 550;
    text-decoration: none;
  }
  nav a:hover,
  nav a[aria-current='page'] {
    background: var(--raised);
    color: var(--text);
  }
  article {
    padding-right: 1rem;
    overflow-y: auto;
    outline: 0;
    font-size: 1rem;
    line-height: 1.6;
  }
  article :global {
    > * {
      margin: 0 0 0.9em;
    }
    > :is(h2, h3) {
      margin: 1.5em 0 0.5em;
    }
    img {
      max-width: 100%;
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }
    table {
      display: block;
      overflow-x: auto;
      border-collapse: collapse;
      font-size: 0.9375rem;
    }
    :is(th, td) {
      padding: 0.4em 1em 0.4em 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
      vertical-align: top;
    }
    code {
      font-size: 0.875em;
    }
    pre {
      padding: 0.75rem 1rem;
      border-radius: var(--radius);
      background: var(--ground);
      white-space: pre-wrap;
    }
  }
</style>
