import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  // Svelte's server build runs no effects.
  resolve: { conditions: ['browser'] },
  test: { include: ['tests/*.test.{js,ts}'], environment: 'happy-dom', testTimeout: 60_000 },
});
