<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    variant?: 'plain' | 'primary' | 'quiet' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: Icon;
    /** Names a button that shows only its icon. */
    label?: string;
    /** The key that does the same. */
    key?: string;
  }

  let { variant = 'plain', size = 'medium', icon: Glyph, label, key, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={label}
  {...rest}
  class={['button', variant, size, !children && 'square', rest.class]}
>
  {#if Glyph}<Glyph />{/if}
  {@render children?.()}
  {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>

<style>
  .button {
    --height: 2.25rem;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    max-width: 100%;
    min-height: var(--height);
    padding: 0.125em 0.9em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.2;
  }
  .small {
    --height: 1.875rem;
    padding-inline: 0.7em;
  }
  .large {
    --height: 3rem;
    font-size: 1.0625rem;
  }
  .square {
    width: var(--height);
    padding: 0;
    font-size: 1rem;
  }
  .plain,
  .danger {
    border-color: var(--line);
    background: var(--raised);
  }
  .danger {
    color: var(--danger);
  }
  .plain:enabled:hover,
  .danger:enabled:hover {
    border-color: var(--edge);
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .primary:enabled:hover {
    background: color-mix(in srgb, var(--accent) 82%, var(--text));
  }
  .quiet {
    color: var(--muted);
  }
  .quiet:enabled:hover {
    background: var(--raised);
    color: var(--text);
  }
  .button[aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .primary[aria-pressed='true'] {
    color: var(--on-accent);
  }
  .button:disabled {
    opacity: 0.45;
  }
</style>
