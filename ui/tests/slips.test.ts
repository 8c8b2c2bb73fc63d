import { beforeEach, expect, test } from 'vitest';
import { guardAgainstSlips } from '../src/kit/slips';

guardAgainstSlips(window);

let acts = 0;
let now = 0;

beforeEach(() => {
  document.body.innerHTML = '<button></button><button data-repeats></button><input />';
  document.body.onclick = document.body.onkeydown = () => void (acts += 1);
  [acts, now] = [0, now + 10_000];
});

function send(selector: string, event: Event): Event {
  Object.defineProperty(event, 'timeStamp', { value: now });
  document.querySelector(selector)?.dispatchEvent(event);
  return event;
}

function click(selector: string, { after = 0, detail = 1, clientX = 0, pointerType = 'mouse' } = {}) {
  now += after;
  const init = { bubbles: true, cancelable: true, detail, clientX, clientY: 0 };
  send(selector, new PointerEvent('pointerdown', { ...init, pointerType }));
  send(selector, new MouseEvent('mousedown', init));
  send(selector, new MouseEvent('click', init));
}

const press = (init: KeyboardEventInit) =>
  send('input', new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init }));

test('a double or triple click acts once, whatever has slid under the pointer', () => {
  click('button');
  click('button', { after: 120, detail: 2 });
  click('input', { after: 120, detail: 3 });
  expect(acts).toBe(1);
});

test('deliberate taps all count, even if the system takes them for one run', () => {
  for (const detail of [1, 2, 3]) click('button', { after: 400, detail });
  expect(acts).toBe(3);
});

test('a double tap acts once, and a quick tap elsewhere counts', () => {
  click('button', { pointerType: 'touch' });
  click('button', { after: 150, pointerType: 'touch', clientX: 5 });
  expect(acts).toBe(1);
  click('button', { after: 50, pointerType: 'touch', clientX: 60 });
  expect(acts).toBe(2);
});

test.each(['[data-repeats]', 'input'])('%s takes both halves of a double click', (selector) => {
  click(selector);
  click(selector, { after: 100, detail: 2 });
  expect(acts).toBe(2);
});

test('the Enter that confirms an input method’s word reaches no form', () => {
  expect(press({ key: 'Enter', isComposing: true }).defaultPrevented).toBe(false);
  expect(press({ key: 'Enter', keyCode: 229 }).defaultPrevented).toBe(true);
  expect(acts).toBe(0);
  press({ key: 'Enter', keyCode: 13 });
  expect(acts).toBe(1);
});

test('a held Enter acts once', () => {
  press({ key: 'Enter' });
  press({ key: 'Enter', repeat: true });
  expect(acts).toBe(1);
});
