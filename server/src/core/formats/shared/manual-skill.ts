import { type Scaffold, WRITE_HERE } from '../../scaffold/scaffold';
import { writeFrontmatterDocument } from '../../syntax/frontmatter';

/** A command, for runtimes in which a skill that the model cannot start has replaced command files. */
export function manualSkillScaffold(parent: string): Scaffold {
  return {
    kind: 'command',
    files({ name, description }) {
      const keys = { name, description, 'disable-model-invocation': true };
      return [
        {
          path: `${parent}/${name}/SKILL.md`,
          content: writeFrontmatterDocument(keys, `\n${WRITE_HERE} Write the prompt.\n`),
        },
      ];
    },
  };
}
