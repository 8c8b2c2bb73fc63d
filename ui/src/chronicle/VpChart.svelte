<script lang="ts">
  import { call } from '../monitor/backend';
  import { campaign } from '../monitor/campaign.svelte';
  import { orNotify } from '../monitor/stage.svelte';
  import Chart from './Chart.svelte';

  let { battle }: { battle: string } = $props();
  let drawn = $state('');

  $effect(() => {
    void campaign.revision;
    void orNotify(async () => (drawn = await call<string>('vp_chart', { battle })));
  });
</script>

<Chart {drawn} />
