import '../../kit/base.css';
import '../../kit/accented-letters.css';
import './window.css';
import { mount } from 'svelte';
import { reopenLast } from '../../features/shelf/shelf.svelte';
import { logFaults } from '../../features/help/faults';
import { addressOf } from '../../core/backend';
import { loadPicturesFrom } from '../../kit/pictures';
import { MAC } from '../../core/keys';
import { install } from '../../core/features';
import { afterPaint, later } from '../../core/after-paint.svelte';
import App from './App.svelte';
import { applyPreferences } from '../../core/preferences.svelte';
import { FEATURES } from './features';
import { firstView } from './first-view';
import { campaign } from '../../core/campaign.svelte';
import { orNotify } from '../../core/stage.svelte';
import { guardAgainstSlips } from '../../kit/slips';

guardAgainstSlips(window);
// A Mac's spelling checker turns the story's invented names into other words as they are typed.
if (MAC) document.documentElement.spellcheck = false;
logFaults(window);
loadPicturesFrom((picture, size) => addressOf('picture', { picture, size }));
install(FEATURES);
applyPreferences();
// With the fonts in hand, the first frame is already the right one.
const fonts = ['Figtree', 'Fraunces'].map((family) => document.fonts.load(`1em ${family}`));
void Promise.allSettled([reopenLast(firstView), ...fonts]).then(() => {
  mount(App, { target: document.body });
  afterPaint(async () => {
    later.components = (await import('./later')).default;
    // A phone may have played before a reloaded window listened again.
    await orNotify(() => campaign.pull());
    document.documentElement.dataset.whole = '';
  });
});
