import '../kit/base.css';
import './window.css';
import { mount } from 'svelte';
import { reopenLast } from '../shelf/shelf.svelte';
import App from './App.svelte';
import { applyPreferences } from './preferences.svelte';

applyPreferences();
void reopenLast().then(() => mount(App, { target: document.body }));
