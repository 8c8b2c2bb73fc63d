// Stands in for Tauri in a browser, so that the screens run there unchanged.

{
  const token = new URLSearchParams(location.search).get('token');
  const pass = `?token=${token}${location.pathname.startsWith('/players/') ? '&table=1' : ''}`;

  const orders = {
    'open the table': () => open(`/players/index.html${pass}`, 'table', 'width=1280,height=720'),
    close: () => close(),
  };

  const ask = async ({ asking }) => {
    const answer = await fetch(`/dev/ask${pass}`, { method: 'POST', body: JSON.stringify(asking) });
    if (answer.status === 403) throw new Error('Open the address that scripts/dev printed, with its token.');
    if (!answer.ok) throw await answer.json();
    return answer.json();
  };

  const hear = ({ messages }) =>
    new Promise((listening) => {
      const source = new EventSource(`/dev/hear${pass}`);
      source.onopen = source.onerror = listening;
      source.onmessage = ({ data }) => messages.onmessage(JSON.parse(data));
      source.addEventListener('order', ({ data }) => orders[data]());
    });

  const choosePath = async ({ options }) => {
    const path = await prompt(`${options.title}: type a full path`, options.defaultPath ?? '');
    return path ? (options.multiple ? [path] : path) : null;
  };

  const commands = {
    ask,
    ask_table: ask,
    hear,
    hear_table: hear,
    'plugin:dialog|open': choosePath,
    'plugin:dialog|save': choosePath,
    'plugin:opener|open_url': ({ url }) => void open(url, '_blank', 'noopener'),
    'plugin:opener|reveal_item_in_dir': ({ paths }) => void prompt('It is here', paths[0]),
    'plugin:window|set_title': ({ value }) => void (document.title = value),
    'plugin:window|set_theme': () => {},
  };

  window.isTauri = true;
  window.__TAURI_INTERNALS__ = {
    metadata: { currentWindow: { label: 'main' } },
    transformCallback: () => 0,
    convertFileSrc: (path) => `/dev/served/${encodeURIComponent(path)}${pass}`,
    async invoke(command, given) {
      if (!commands[command]) throw new Error(`${command} has no stand-in in the browser.`);
      return commands[command](given);
    },
  };
}
