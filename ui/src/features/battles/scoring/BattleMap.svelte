<!-- @component A sketch of the battlefield, drawn from a mission's zones and markers. -->
<script lang="ts">
  import type { Map } from '../../../generated/battles/Map';

  let { map }: { map: Map } = $props();
  const unit = $derived(map.width / 48);
  const names = $derived([...map.zones, ...map.markers].map(({ label }) => label).filter(Boolean));
</script>

<svg
  viewBox="0 0 {map.width} {map.depth}"
  role="img"
  aria-label="Map: {names.join(', ')}"
  font-size={unit * 1.9}
>
  {#each map.zones as zone, at (at)}
    <g class={zone.side}>
      <rect x={zone.x} y={zone.y} width={zone.width} height={zone.depth} />
      <text x={zone.x + zone.width / 2} y={zone.y + zone.depth / 2 + unit * 0.6}>{zone.label}</text>
    </g>
  {/each}
  {#each map.markers as marker, at (at)}
    <g class={marker.side}>
      {#if marker.reach}<circle class="reach" cx={marker.x} cy={marker.y} r={marker.reach} />{/if}
      <circle cx={marker.x} cy={marker.y} r={unit} />
      <text x={marker.x} y={marker.y + (marker.reach ?? unit) + unit * 2.2}>{marker.label}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--muted);
  }
  .a {
    color: var(--accent);
  }
  .b {
    color: var(--crit);
  }
  rect,
  .reach {
    fill-opacity: 0.06;
    stroke: currentColor;
    stroke-dasharray: 4 4;
    stroke-opacity: 0.6;
    vector-effect: non-scaling-stroke;
  }
  rect,
  circle {
    fill: currentColor;
  }
  :is(.a, .b) rect {
    fill-opacity: 0.16;
  }
  text {
    fill: var(--text);
    text-anchor: middle;
  }
</style>
