import { expect, test, vi } from 'vitest';
import { actionKey } from '../src/core/keys';

test.each<[string, KeyboardEventInit, string | undefined]>([
  ['Russian', { key: 'т', code: 'KeyN' }, 'N'],
  ['Russian', { key: 'л', code: 'KeyK', ctrlKey: true }, 'Ctrl+K'],
  ['Russian', { key: 'Я', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'Ctrl+Shift+Z'],
  ['Russian', { key: 'ю', code: 'Period' }, '.'],
  ['Hebrew', { key: "'", code: 'KeyW' }, 'W'],
  ['Greek', { key: 'ε', code: 'KeyE' }, 'E'],
  ['Arabic', { key: 'لا', code: 'KeyB' }, 'B'],
  ['French', { key: 'a', code: 'KeyQ' }, 'A'],
  ['French', { key: 'à', code: 'Digit0', ctrlKey: true }, 'Ctrl+0'],
  ['German', { key: 'z', code: 'KeyY', ctrlKey: true }, 'Ctrl+Z'],
  ['Turkish', { key: 'ç', code: 'Period' }, 'ç'],
  ['English', { key: 'g', code: 'KeyG', repeat: true }, undefined],
  ['English', { key: 'j', code: 'KeyJ', repeat: true }, 'J'],
])('%s: %o asks for %s', (_layout, init, key) => {
  expect(actionKey(new KeyboardEvent('keydown', init))).toBe(key);
});

test('on a Mac, Control is left to the text box and Command asks', async () => {
  vi.resetModules();
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValueOnce('Macintosh');
  const mac = await import('../src/core/keys');
  expect(mac.actionKey(new KeyboardEvent('keydown', { key: 'e', ctrlKey: true }))).toBeUndefined();
  expect(mac.actionKey(new KeyboardEvent('keydown', { key: 'e', metaKey: true }))).toBe('Ctrl+E');
});
