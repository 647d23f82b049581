// The picture as HTML and SVG. Every text passes through `escaped`, and colours come from the editor's theme.
import type { PictureView } from '../../../server/src/lsp/protocol';
import { amount } from '../text';

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function opener(uri: string | undefined): string {
  return uri ? ` role="link" tabindex="0" data-uri="${escaped(uri)}"` : '';
}

function graph({ nodes, edges, uris, width, height }: PictureView): string {
  const lines = edges.map(({ points, isBroken }) => {
    const steps = points.slice(1).map(({ x, y }, index) => {
      const from = points[index] as { x: number; y: number };
      const middle = (from.x + x) / 2;
      return `C${middle} ${from.y} ${middle} ${y} ${x} ${y}`;
    });
    const style = isBroken ? 'broken' : 'whole';
    return `<path class="edge ${style}" marker-end="url(#${style})" d="M${points[0]?.x} ${points[0]?.y}${steps.join('')}"/>`;
  });
  const boxes = nodes.map(({ x, y, width: across, height: down, label, kind, isBroken, path }, index) => {
    const caption = isBroken ? `missing ${kind}` : kind;
    return `<g class="node ${isBroken ? 'broken' : escaped(kind.replaceAll(' ', '-'))}" transform="translate(${x} ${y})"${opener(uris[index])} aria-label="${escaped(`${caption} ${label}`)}">
<title>${escaped(path)}</title><rect width="${across}" height="${down}" rx="5"/><text class="kind" x="10" y="15">${escaped(caption)}</text><text x="10" y="31">${escaped(label)}</text></g>`;
  });
  const markers = ['whole', 'broken'].map(
    (id) =>
      `<marker id="${id}" class="${id}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>`,
  );
  return `<svg width="${width}" height="${height}" role="group" aria-label="References"><defs>${markers.join('')}</defs>${lines.join('')}${boxes.join('')}</svg>`;
}

function chart({ bars }: PictureView): string {
  const largest = Math.max(1, ...bars.map(({ tokens }) => tokens));
  const rows = bars.map(
    ({ label, tokens, uri }) =>
      `<tr><th scope="row"><span${opener(uri)}>${escaped(label)}</span></th><td class="number">~${amount(tokens)}</td>
<td class="bar"><svg width="100%" height="12" aria-hidden="true"><rect width="${(100 * tokens) / largest}%" height="12" rx="2"/></svg></td></tr>`,
  );
  return rows.length > 0 ? `<table>${rows.join('')}</table>` : '<p>Nothing is loaded at start-up.</p>';
}

export function pictureBody(picture: PictureView): string {
  const cut =
    picture.omitted > 0
      ? `<p>${amount(picture.omitted)} more are not drawn. Open a file to see what is connected to it.</p>`
      : '';
  return `<h2>Where the context goes</h2><p>Estimated tokens that ${escaped(picture.runtime)} starts with.</p>${chart(picture)}
<h2>What refers to what</h2>${cut}<div class="graph">${picture.nodes.length > 0 ? graph(picture) : '<p>There are no agent files here.</p>'}</div>`;
}

export function picturePage(source: string, style: string, script: string): string {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${source}; script-src ${source}; base-uri 'none'; form-action 'none'">
<link rel="stylesheet" href="${escaped(style)}"><title>Agent picture</title></head>
<body><main></main><script src="${escaped(script)}"></script></body></html>`;
}
