/** A value that outlives a reload, for this link alone. A browser that stores nothing just forgets it. */
export class Kept<T> {
  #value: T;
  #key: string;

  constructor(name: string, blank: T) {
    this.#key = `${location.pathname} ${name}`;
    this.#value = $state.raw(this.stored() ?? blank);
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // It lasts as long as the page.
    }
  }

  /** What is stored now, which another tab may have changed. */
  stored(): T | undefined {
    try {
      return (JSON.parse(localStorage.getItem(this.#key) ?? 'null') as T | null) ?? undefined;
    } catch {
      return undefined;
    }
  }
}
