<!-- @component An objective's segments, sized by the surrounding font. With `onmove`, a click fills or erases. -->
<script lang="ts">
  interface Props {
    /** The objective's title, for screen readers. */
    label: string;
    progress: number;
    segments: number;
    tone?: 'fill' | 'success' | 'fumble' | 'edge';
    onmove?: (by: number) => void;
  }

  let { label, progress, segments, tone = 'fill', onmove }: Props = $props();
</script>

<div class="tracker" style:--tone="var(--{tone})">
  <div class={['segments', { many: segments > 12 }]}>
    {#each { length: segments }, index (index)}
      {const filled = $derived(index < progress)}
      {#if onmove}
        <button
          type="button"
          class={['segment', { filled }]}
          tabindex="-1"
          aria-label="{filled ? 'Erase' : 'Fill'} segment {index + 1}"
          onclick={() => onmove(filled ? index - progress : index + 1 - progress)}
        ></button>
      {:else}
        <span class={['segment', { filled, newest: index + 1 === progress }]}></span>
      {/if}
    {/each}
  </div>
  <span
    class="count"
    role="meter"
    aria-label={label}
    aria-valuemin={0}
    aria-valuemax={segments}
    aria-valuenow={progress}
    aria-valuetext="{progress} of {segments} segments"
  >
    <b>{progress}</b> / {segments}
  </span>
</div>

<style>
  .tracker {
    display: flex;
    align-items: center;
    gap: 0.75em;
  }
  .segments {
    display: flex;
    flex: 1;
    gap: 0.3em;
    min-width: 0;
    padding-inline: 0.25em;
  }
  .many {
    gap: 0.1em;
  }
  .segment {
    flex: 1;
    min-width: 0;
    height: var(--segment-height, 2em);
    border: 1px solid var(--edge);
    border-radius: 0.25em;
    background: var(--ground);
    transform: skewX(-14deg);
  }
  .filled {
    border-color: var(--tone);
    background: linear-gradient(#ffffff38, #ffffff00 60%) var(--tone);
  }
  /* Under the pointer, show what a click would fill or erase. */
  button:not(.filled):is(:hover, :has(~ :hover)) {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 22%, var(--ground));
  }
  button.filled:hover,
  button.filled:hover ~ .filled {
    background: color-mix(in srgb, var(--tone) 78%, var(--ground));
  }
  .count {
    min-width: 2.9em;
    color: var(--muted);
    font: 500 1.05em/1 var(--display);
    text-align: right;
    white-space: nowrap;
  }
  b {
    color: var(--text);
    font-size: 1.55em;
    font-weight: 600;
  }
</style>
