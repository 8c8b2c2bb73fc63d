// Someone who knows that a note hides words between %% may trust a reason or a title to.

export const HIDES_NOTHING = 'This box is plain text, so it hides nothing. Only notes and pages can.';

export function seemsToHide(box: EventTarget | null): box is HTMLInputElement {
  return box instanceof HTMLInputElement && /%%|<!--/.test(box.value);
}
