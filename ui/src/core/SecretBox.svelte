<!-- @component Chooses between public and secret, for what has no level in between. -->
<script lang="ts">
  import type { Visibility } from '../generated/Visibility';

  let { visibility = $bindable() }: { visibility: Visibility } = $props();
</script>

<label class="row">
  <input
    type="checkbox"
    bind:checked={() => visibility === 'secret', (secret) => (visibility = secret ? 'secret' : 'public')}
  />
  Keep it from the players
</label>
