import '../../kit/base.css';
import './too-old.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { guardAgainstSlips } from '../../kit/slips';

/** A TV's browser may lack these, and then fetches what stands in for them. */
const RECENT: [object, string][] = [
  [Array.prototype, 'at'],
  [Array.prototype, 'findLast'],
  [Array.prototype, 'toSorted'],
  [Object, 'hasOwn'],
  [Object, 'groupBy'],
  [Promise, 'withResolvers'],
  [window, 'structuredClone'],
];

async function start() {
  if (!RECENT.every(([owner, name]) => name in owner)) await import('./polyfills');
  document.getElementById('too-old')?.remove();
  guardAgainstSlips(window);
  mount(App, { target: document.body });
  // The first paint need not wait for these.
  void import('../../kit/accented-letters.css');
}

if (CSS.supports('inset', '0')) void start();
