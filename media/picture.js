// Shows the markup that the extension sends, which it has escaped, and reports what the user opens.
const editor = acquireVsCodeApi();
const main = document.querySelector('main');
let shown;

window.addEventListener('message', ({ data }) => {
  if (typeof data !== 'string' || data === shown) return;
  shown = data;
  const focused = document.activeElement?.getAttribute('aria-label');
  main.innerHTML = data;
  const nodes = [...main.querySelectorAll('.node')];
  nodes.find((node) => node.getAttribute('aria-label') === focused)?.focus();
  editor.postMessage({ type: 'drawn', nodes: nodes.length, broken: main.querySelectorAll('.node.broken').length });
});

function open(event) {
  const uri = event.target.closest('[data-uri]')?.dataset.uri;
  if (!uri) return;
  event.preventDefault();
  editor.postMessage({ type: 'open', uri });
}

main.addEventListener('click', open);
main.addEventListener('keydown', (event) => (event.key === 'Enter' || event.key === ' ') && open(event));
editor.postMessage({ type: 'ready' });
