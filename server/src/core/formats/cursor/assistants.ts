import type { Assistant } from '../../features/assistant';
import { completePath } from '../../features/path-completion';
import { dirname } from '../../paths';
import type { PathReference } from '../../project/symbols';
import { lineAround, lineBefore, span } from '../../text';
import { hookReferences } from '../shared/hooks/scripts';
import { manifestLinks } from '../shared/plugins';
import { attachmentOf, describeAttachment } from './attachment';
import { plugin } from './plugins';

const MENTION = /(?<=^|\s)@([\w./-]*\.\w+)(?![\w/])|\]\(mdc:([^\s()#]+)/gm;

const rules: Assistant = {
  kinds: ['cursor/rule'],
  references({ text, data, project, place, path }) {
    return [...text.slice(data.bodyStart).matchAll(MENTION)].flatMap((match): PathReference[] => {
      const written = (match[1] ?? match[2]) as string;
      const end = data.bodyStart + match.index + match[0].length;
      const base = [place.root, dirname(path)].find((folder) =>
        project.files.isFile(project.absolute(written, folder)),
      );
      if (base === undefined) return [];
      const target = project.absolute(written, base);
      const relation = match[1] ? 'import' : 'link';
      return [
        {
          type: 'path',
          range: span(end - written.length, end),
          target,
          base,
          baseMovesWithFile: base !== place.root,
          relation,
        },
      ];
    });
  },
  complete({ text, data, project, place }, offset) {
    const typed = /(?:^|\s)@([\w./-]*)$/.exec(lineBefore(text, offset))?.[1];
    return typed === undefined || offset < data.bodyStart
      ? []
      : completePath(project, { base: place.root, typed, offset });
  },
  lenses: (file) => [
    { range: lineAround(file.text, 0), title: `Cursor loads this rule ${describeAttachment(attachmentOf(file))}` },
  ],
};

export const assistants: readonly Assistant[] = [
  manifestLinks(plugin),
  rules,
  { kinds: ['cursor/hooks'], references: hookReferences },
];
