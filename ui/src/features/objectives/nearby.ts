// Only cards near the visible part of the board are drawn. `content-visibility` would do this by
// itself, but WebKit can leave a focused card blank with it.

import { createContext } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/** Told the height to hold while out of sight, or nothing when in sight. */
type Listener = (height: number | undefined) => void;

export class Nearby {
  #listeners = new WeakMap<Element, Listener>();
  #observer?: IntersectionObserver;

  watch(listener: Listener): Attachment {
    return (card) => {
      const root = card.closest('.scroller');
      this.#observer ??= new IntersectionObserver((changes) => this.#tell(changes), {
        root,
        rootMargin: '50% 0px',
      });
      this.#listeners.set(card, listener);
      this.#observer.observe(card);
      return () => this.#observer?.unobserve(card);
    };
  }

  #tell(changes: IntersectionObserverEntry[]) {
    for (const { target, isIntersecting, boundingClientRect } of changes) {
      // Behind another screen a card has no height, and stays as it is.
      if (boundingClientRect.height)
        this.#listeners.get(target)?.(isIntersecting ? undefined : boundingClientRect.height);
    }
  }
}

export const [getNearby, setNearby] = createContext<Nearby>();
