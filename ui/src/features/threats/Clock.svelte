<!-- @component A threat's segments as a clock, sized by the surrounding font, so that it is never taken for an objective's bar. -->
<script lang="ts">
  import type { ThreatView } from '../../generated/ThreatView';
  import { statusLooks } from './looks';

  let { threat }: { threat: Pick<ThreatView, 'title' | 'progress' | 'segments' | 'status'> } = $props();
  const { title, progress, segments, status } = $derived(threat);
  const Glyph = $derived(statusLooks[status].icon);
  const gap = $derived((segments ?? 0) > 12 ? 0.24 : (segments ?? 0) * 0.018);
</script>

<span class={['clock', status]}>
  <svg class="face" viewBox="-20 -20 40 40" aria-hidden="true">
    {#each { length: segments ?? 0 }, index (index)}
      <circle
        class={{ filled: index < (progress ?? 0) }}
        r="16"
        pathLength={segments}
        stroke-dasharray="{1 - gap} {segments}"
        stroke-dashoffset={-index - gap / 2}
      />
    {:else}
      <circle class="unknown" r="18" />
    {/each}
  </svg>
  <Glyph />
  {#if segments !== null && progress !== null}
    <span
      class="visually-hidden"
      role="meter"
      aria-label={title}
      aria-valuemin={0}
      aria-valuemax={segments}
      aria-valuenow={progress}
      aria-valuetext="{progress} of {segments} segments"
    ></span>
  {/if}
</span>

<style>
  .clock {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 3.1em;
    height: 3.1em;
    color: var(--danger);
  }
  .averted {
    color: var(--muted);
  }
  .face {
    position: absolute;
    inset: 0;
    rotate: -90deg;
  }
  circle {
    fill: none;
    stroke: color-mix(in srgb, var(--edge) 55%, transparent);
    stroke-width: 4;
    transition: stroke 400ms;
  }
  /* Filled segments are also thicker, so that colour is not all that tells them. */
  .filled {
    stroke: currentColor;
    stroke-width: 7.5;
  }
  .unknown {
    stroke: currentColor;
    stroke-width: 1.25;
    stroke-dasharray: 1 2.5;
  }
</style>
