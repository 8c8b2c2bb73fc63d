<script lang="ts">
  interface Props {
    /** The Legend's name, for screen readers. */
    name: string;
    stability: number;
    maximum?: number;
    colour?: string | null;
  }

  let { name, stability, maximum = 99, colour }: Props = $props();
</script>

<div
  class="stability"
  role="meter"
  aria-label="Stability of {name}"
  aria-valuemin={0}
  aria-valuemax={Math.max(maximum, stability)}
  aria-valuenow={stability}
  aria-valuetext={String(stability)}
>
  <span class="bar">
    <span style:width="{Math.min(100, (100 * stability) / maximum)}%" style:background={colour}></span>
  </span>
  <b class={{ broken: stability === 0 }}>{stability}</b>
</div>

<style>
  .stability {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .bar {
    flex: 1;
    height: 0.5em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
  }
  .bar span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--fill);
    transition: width 400ms ease-out;
  }
  b {
    min-width: 1.3em;
    font: 600 1.2em/1 var(--display);
    text-align: right;
  }
  .broken {
    color: var(--danger);
  }
</style>
