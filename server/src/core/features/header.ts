import { basename, dirname } from '../paths';
import type { AgentFile } from '../project/agent-file';
import { loadSchema } from '../schema/schema';
import { writeFrontmatterDocument } from '../syntax/frontmatter';
import { lineAround } from '../text';
import type { Completion } from './assistant';

function escapeSnippet(text: string): string {
  return text.replace(/[$}\\]/g, '\\$&');
}

/** The whole frontmatter, for a Markdown file with nothing in it but the start of one. */
export function completeHeader(file: AgentFile, offset: number): Completion[] {
  const keys = file.kind.schema ? loadSchema(file.kind.schema).schema['x-header'] : undefined;
  if (!keys || file.data.range || !/^\uFEFF?(?:-{0,3}|[a-z]*)\s*$/.test(file.text)) return [];
  const name =
    file.kind.role === 'skill' ? basename(dirname(file.path)) : (basename(file.path).split('.')[0] as string);
  const header = writeFrontmatterDocument(
    Object.fromEntries(keys.map((key) => [key, key === 'name' ? name : ''])),
    '\n',
  );
  let stop = 0;
  const insert = `${escapeSnippet(header.trimEnd()).replace(/(?<=: )""$/gm, () => `"$${++stop}"`)}\n\n$0`;
  const detail = `${keys.join(', ')} for ${file.format.name}`;
  return [
    {
      label: `--- ${file.kind.role} header`,
      kind: 'snippet',
      range: lineAround(file.text, offset),
      insert,
      isSnippet: true,
      detail,
    },
  ];
}
