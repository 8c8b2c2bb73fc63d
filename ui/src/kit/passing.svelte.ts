/** Something that is shown for a while, and then goes by itself. */
export class Passing<T> {
  value = $state.raw<T>();
  #milliseconds: number;
  #timer?: number;

  constructor(milliseconds: number) {
    this.#milliseconds = milliseconds;
  }

  show(value?: T) {
    this.value = value;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.value = undefined), this.#milliseconds);
  }
}
