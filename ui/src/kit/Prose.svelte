<!-- @component Users' Markdown, as Rust has rendered it for one audience. -->
<script lang="ts">
  import './prose.css';
  import { withPictures } from './pictures';
  import { wake, type ProseActions } from './prose';

  let { html, actions }: { html: string; actions?: ProseActions } = $props();
  /** The box that was ticked last, which keeps the focus when the text is drawn again. */
  let ticked: string | undefined;
  let drawn = '';

  function woken(root: HTMLElement) {
    if (!actions || !html) return;
    const stop = wake(root, actions);
    if (ticked && document.activeElement === document.body)
      root.querySelector<HTMLElement>(`[data-box="${ticked}"]`)?.focus({ preventScroll: true });
    if (html !== drawn) [ticked, drawn] = [undefined, html];
    return stop;
  }
</script>

<div class="prose" onchange={({ target }) => (ticked = (target as HTMLElement).dataset.box)} {@attach woken}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- Rust has cleaned it with ammonia. -->
  {@html withPictures(html)}
</div>
