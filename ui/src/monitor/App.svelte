<script lang="ts">
  import Mark from '../kit/Mark.svelte';
</script>

<main><h1><Mark /> Throughline</h1></main>
