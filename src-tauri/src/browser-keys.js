// On Windows the webview has a browser's keys. Those that reload the page or leave it would drop what is
// half typed, and Tauri has no setting to turn them off.

addEventListener(
  'keydown',
  (event) => {
    const { key, code, ctrlKey, altKey } = event;
    // AltGr counts as both Ctrl and Alt, and types a character.
    const isR = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'r' : code === 'KeyR';
    if (/^(F5|Browser\w+)$/.test(key) || (ctrlKey && !altKey && isR)) event.preventDefault();
  },
  true,
);
