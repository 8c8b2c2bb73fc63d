import { setTheme } from './native';

/** A value that this computer keeps between launches. */
export class Remembered<T> {
  #key: string;
  #value: T;

  constructor(key: string, usual: T) {
    const stored = localStorage.getItem(key);
    this.#key = key;
    this.#value = $state.raw(stored === null ? usual : (JSON.parse(stored) as T));
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    localStorage.setItem(this.#key, JSON.stringify(value));
  }
}

export const theme = new Remembered<'dark' | 'light' | 'system'>('theme', 'dark');

export const TEXT_SIZES = [90, 100, 115, 130, 150, 175, 200];
/** In per cent. */
export const textSize = new Remembered('text-size', 100);

export function stepTextSize(by: 1 | -1) {
  textSize.value = TEXT_SIZES[TEXT_SIZES.indexOf(textSize.value) + by] ?? textSize.value;
}

export function applyPreferences() {
  const root = document.documentElement;
  root.dataset.theme = theme.value;
  root.style.setProperty('--text-size', String(textSize.value / 100));
  setTheme(theme.value === 'system' ? null : theme.value);
}
