import { typingIn } from '../kit/slips';

export const MAC = navigator.userAgent.includes('Mac');

/** Other ways to type a key that an action names. */
const SAME: Record<string, string> = {
  '=': '+',
  'Ctrl+=': 'Ctrl++',
  'Ctrl+Y': 'Ctrl+Shift+Z',
  '/': 'Ctrl+K',
};

/** What a text box keeps for itself while it holds text. */
const EDITING = ['Ctrl+Z', 'Ctrl+Shift+Z'];

/** What may be held down. Any other key acts once. */
const HELD = ['J', 'K', 'Ctrl+Z', 'Ctrl+Shift+Z', 'Ctrl++', 'Ctrl+-'];

const SIGNS: Record<string, string> = { Period: '.', Comma: ',', Slash: '/', Minus: '-', Equal: '=' };

/** The character pressed. On a layout of another script, it is the Latin one that shares the key. */
function latinKey({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  // A French layout has its digits behind Shift.
  if (code === 'Digit0' && (ctrlKey || metaKey)) return '0';
  // A Hebrew layout has a sign where the W is.
  if (code === 'KeyW' && key === "'") return 'W';
  if (/[\p{ASCII}\p{Script=Latin}]/u.test(key)) return key;
  return /^Key([A-Z])$/.exec(code)?.[1] ?? SIGNS[code] ?? key;
}

/** The key of the action that this press asks for, unless the press is part of typing. */
export function actionKey(event: KeyboardEvent): string | undefined {
  // On a Mac, Control with a letter moves the caret.
  if (event.defaultPrevented || event.altKey || (MAC && event.ctrlKey)) return;
  const control = event.ctrlKey || event.metaKey;
  const character = latinKey(event);
  const letter = /^[a-z]$/i.test(character);
  const pressed = [
    control && 'Ctrl',
    letter && event.shiftKey && 'Shift',
    letter ? character.toUpperCase() : character,
  ]
    .filter(Boolean)
    .join('+');
  const key = SAME[pressed] ?? pressed;
  if (event.repeat && !HELD.includes(key)) return;
  const field = typingIn(event);
  return field && (!control || (field.value && EDITING.includes(key))) ? undefined : key;
}

export function keyLabel(key: string): string {
  return MAC ? key.replace('Ctrl+', '⌘') : key;
}
