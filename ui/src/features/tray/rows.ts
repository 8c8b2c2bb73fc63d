// Any feature can put rows in the tray, so only the page knows them all.

import Inbox from '@lucide/svelte/icons/inbox';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Action } from '../../core/feature';
import { showBoard } from '../../core/stage.svelte';

const CONTROLS = 'input, select, button';

/** When a row is settled from the keyboard and goes, the focus moves to the one that takes its place. */
export const passFocusOn: Attachment<HTMLElement> = (items) => {
  let held: { control: HTMLElement; index: number } | undefined;
  const stopIn = on(items, 'focusin', ({ target: control }) => {
    if (!(control instanceof HTMLElement)) return;
    const index = [...items.children].findIndex((row) => row.contains(control));
    held = control.matches('input, :focus-visible') ? { control, index } : undefined;
  });
  const stopOut = on(items, 'focusout', () => {
    const left = held;
    // A control that is being removed also loses the focus, just before it goes.
    queueMicrotask(() => {
      if (held === left && left?.control.isConnected && document.activeElement !== left.control)
        held = undefined;
    });
  });
  const observer = new MutationObserver(() => {
    if (!held || held.control.isConnected) return;
    const { index } = held;
    held = undefined;
    const rows = [...items.children];
    const onward = [...rows.slice(index), ...rows.slice(0, index)];
    const first = (selector: string) =>
      onward.flatMap((row) => row.querySelector<HTMLElement>(selector) ?? [])[0];
    if (document.activeElement === document.body) (first('[data-die]') ?? first(CONTROLS))?.focus();
  });
  observer.observe(items, { childList: true });
  return () => [stopIn, stopOut, () => observer.disconnect()].forEach((stop) => stop());
};

const wordsOf = (element: Element | null) => element?.textContent.replace(/\s+/g, ' ').trim() ?? '';

/** Every button of every row, for the palette. */
export function rowActions(): Action[] {
  return [...document.querySelectorAll<HTMLElement>('.tray .tray-item button')].map((button) => ({
    id: 'tray-row',
    label: button.ariaLabel ?? wordsOf(button),
    about: [...(button.closest('.tray-item')?.querySelectorAll('.what p') ?? [])].map(wordsOf).join(' · '),
    keywords: 'tray offer',
    icon: Inbox,
    run() {
      // A refusal shows in the row.
      showBoard();
      button.scrollIntoView({ block: 'nearest' });
      button.click();
    },
  }));
}
