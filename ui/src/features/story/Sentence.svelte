<script lang="ts">
  import type { Span } from '../../generated/Span';
  import { byDirection } from '../../kit/direction';
  import { addressOf } from '../../kit/links';

  let { spans }: { spans: Span[] } = $props();
</script>

{#each spans as { text, link }, index (index)}{#if link}<a href={addressOf(link)} tabindex="-1">
      {text}
    </a>{:else}{const [before, rightToLeft, after] = $derived(
      byDirection(text),
    )}{before}{#if rightToLeft}<bdi>{rightToLeft}</bdi>{after}{/if}{/if}{/each}

<style>
  a {
    color: var(--text);
    font-weight: 620;
    text-decoration: none;
  }
  a:hover {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
