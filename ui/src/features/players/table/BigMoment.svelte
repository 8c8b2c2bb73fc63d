<!-- @component A Crit bursts and a Fumble shakes the room. With reduced motion each is a still picture. -->
<script lang="ts">
  import { outcomeIcons } from '../../../kit/outcomes';
  import type { Moment } from './moments';

  let { moment }: { moment: Moment } = $props();

  const Glyph = $derived(outcomeIcons[moment.outcome]);
</script>

<div class="moment" data-outcome={moment.outcome} role="alert">
  <div class="rays"></div>
  <div class="ring"></div>
  <div class="told">
    <b class="die">
      {#if moment.face === null}<Glyph strokeWidth={2.5} />{:else}{moment.face}{/if}
    </b>
    <p class="word">
      {#if moment.face !== null}<Glyph />{/if}{moment.word}
    </p>
    <p class="about">{moment.about}</p>
    {#each moment.lines as line, index (index)}<p class="line">{line}</p>{/each}
  </div>
</div>

<style>
  .moment {
    position: absolute;
    z-index: 3;
    inset: 0;
    display: grid;
    place-items: center;
    overflow: hidden;
    background: radial-gradient(
      circle at 50% 35%,
      color-mix(in srgb, var(--tone) 26%, var(--ground)),
      var(--ground) 65%
    );
    animation: appear 200ms ease-out;
  }
  [data-outcome='fumble'] {
    background: radial-gradient(ellipse, var(--ground) 35%, color-mix(in srgb, #c4123c 55%, var(--ground)));
  }
  .rays,
  .ring {
    position: absolute;
    top: 32%;
    left: 50%;
    border-radius: 50%;
    translate: -50% -50%;
  }
  [data-outcome='crit'] .rays,
  [data-outcome='success'] .rays {
    width: 150vmin;
    height: 150vmin;
    background: repeating-conic-gradient(var(--tone) 0 5deg, transparent 5deg 15deg);
    opacity: 0.2;
    mask: radial-gradient(closest-side, #000, transparent);
    animation: turn 5s ease-out;
  }
  .ring {
    width: 30vmin;
    height: 30vmin;
    border: 0.3em solid var(--tone);
    opacity: 0;
    animation: spread 900ms 300ms ease-out;
  }
  .told {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.4em;
    max-width: 85%;
    line-height: 1.2;
    text-align: center;
  }
  [data-outcome='fumble'] .told {
    animation: shake 500ms 350ms linear;
  }
  .die {
    display: grid;
    place-items: center;
    min-width: 1.6em;
    height: 1.6em;
    padding-inline: 0.15em;
    border-radius: 0.28em;
    background: var(--tone);
    box-shadow: 0 0 0.8em color-mix(in srgb, var(--tone) 45%, transparent);
    color: var(--ground);
    font: 650 5.5em/1 var(--display);
    rotate: -5deg;
    animation: strike 400ms ease-in;
  }
  .word {
    display: flex;
    align-items: center;
    gap: 0.2em;
    color: var(--tone);
    font: 700 6em/1.25 var(--display);
    animation: arrive 400ms 350ms backwards;
  }
  .word :global(svg) {
    font-size: 0.62em;
  }
  .about,
  .line {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    animation: arrive 400ms 600ms backwards;
  }
  .about {
    font: 500 1.9em/1.2 var(--display);
  }
  .line {
    color: var(--muted);
    font-size: 1.4em;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes strike {
    from {
      opacity: 0;
      rotate: 140deg;
      scale: 3;
    }
  }
  @keyframes turn {
    from {
      rotate: -30deg;
      scale: 0.6;
    }
  }
  @keyframes spread {
    from {
      opacity: 0.8;
    }
    to {
      scale: 6;
    }
  }
  @keyframes shake {
    15%,
    55% {
      translate: -0.7em 0.2em;
    }
    35%,
    80% {
      translate: 0.5em -0.15em;
    }
  }
</style>
