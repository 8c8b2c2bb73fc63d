import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Gives a box its own Enter, in place of that of the form around it: `<input {@attach onEnter(save)} />`. */
export function onEnter(run: () => unknown): Attachment<HTMLElement> {
  return (box) =>
    on(box, 'keydown', (event) => {
      if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      event.stopPropagation();
      run();
    });
}
