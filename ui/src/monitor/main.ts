import '../kit/base.css';
import './window.css';
import { mount } from 'svelte';
import { reopenLast } from '../shelf/shelf.svelte';
import App from './App.svelte';
import { applyPreferences } from './preferences.svelte';

applyPreferences();
// With the fonts in hand, the first frame is already the right one.
const fonts = [...document.fonts].map((face) => face.load());
void Promise.allSettled([reopenLast(), ...fonts]).then(() => mount(App, { target: document.body }));
