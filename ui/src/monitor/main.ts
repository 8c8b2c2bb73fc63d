import '../kit/base.css';
import '../kit/accented-letters.css';
import './window.css';
import { mount } from 'svelte';
import { reopenLast } from '../shelf/shelf.svelte';
import App from './App.svelte';
import { applyPreferences } from './preferences.svelte';

applyPreferences();
// With the fonts in hand, the first frame is already the right one.
const fonts = ['Figtree', 'Fraunces'].map((family) => document.fonts.load(`1em ${family}`));
void Promise.allSettled([reopenLast(), ...fonts]).then(() => mount(App, { target: document.body }));
