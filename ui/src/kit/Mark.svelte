<!-- @component Throughline's mark: a thread through a tracker. -->
<script lang="ts"></script>

<svg viewBox="0 0 48 32" aria-hidden="true">
  <path d="M1 16h46" stroke-linecap="round" />
  <path d="M10 5h7l-5 22H5zM23 5h7l-5 22h-7z" fill="currentColor" />
  <path d="M36 5h7l-5 22h-7z" fill="var(--ground)" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.5em;
    height: 1em;
    color: var(--fill);
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>
