import { type Scaffold, WRITE_HERE } from '../../scaffold/scaffold';
import { writeFrontmatterDocument } from '../../syntax/frontmatter';

export const scaffolds: Scaffold[] = [
  {
    kind: 'task',
    files: ({ name, description }) => [
      {
        path: `flows/${name}.claude.md`,
        content: writeFrontmatterDocument(
          { description, _isolated: true, tools: ['Read', 'Grep', 'Glob'] },
          `\n${WRITE_HERE} Write the prompt.\n`,
        ),
      },
    ],
  },
];
