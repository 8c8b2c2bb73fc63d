const MAC = navigator.userAgent.includes('Mac');

/** Other ways to type a key that an action names. */
const SAME: Record<string, string> = {
  '=': '+',
  'Ctrl+=': 'Ctrl++',
  'Ctrl+Y': 'Ctrl+Shift+Z',
  '/': 'Ctrl+K',
};

/** What a text box keeps for itself while it holds text. */
const EDITING = ['Ctrl+Z', 'Ctrl+Shift+Z'];

/** The key of the action that this press asks for, unless the press is part of typing. */
export function actionKey(event: KeyboardEvent): string | undefined {
  if (event.defaultPrevented || event.isComposing || event.altKey) return;
  const control = event.ctrlKey || event.metaKey;
  const letter = /^[a-z]$/i.test(event.key);
  const pressed = [
    control && 'Ctrl',
    letter && event.shiftKey && 'Shift',
    letter ? event.key.toUpperCase() : event.key,
  ]
    .filter(Boolean)
    .join('+');
  const key = SAME[pressed] ?? pressed;
  const field = typingIn(event);
  return field && (!control || (field.value && EDITING.includes(key))) ? undefined : key;
}

export function typingIn({ target }: Event): HTMLInputElement | undefined {
  const field = 'textarea, select, input:not([type=checkbox], [type=radio])';
  return target instanceof Element && target.matches(field) ? (target as HTMLInputElement) : undefined;
}

export function keyLabel(key: string): string {
  return MAC ? key.replace('Ctrl+', '⌘') : key;
}
