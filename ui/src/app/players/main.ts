import '../../kit/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { guardAgainstSlips } from '../../kit/slips';

guardAgainstSlips(window);
mount(App, { target: document.body });
// The first paint need not wait for these.
void import('../../kit/accented-letters.css');
