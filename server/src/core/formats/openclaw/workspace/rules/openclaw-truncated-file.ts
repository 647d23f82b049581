import { dirname, isInside } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule } from '../../../../rules/rule';
import { json5File } from '../../../../syntax/json5';
import { nodeAt } from '../../../../syntax/tree';
import { lineAround } from '../../../../text';
import { count } from '../../../../words';
import { DOCUMENTED } from '../../evidence';
import { allowances, WORKSPACE_KIND } from '../files';

const WORKSPACE = { 'SOUL.md': 'Be direct, and say so when you do not know.\n', 'IDENTITY.md': '- Name: Scribe\n' };

/** Settings that the project keeps for installing, under any name, and that leave room for the whole file. */
function roomierSettings({ project, place, path }: AgentFile): string | undefined {
  const { files, root } = project;
  const tops = [...new Set([root, dirname(place.root)])]
    .filter((each) => isInside(root, each))
    .flatMap((each) => files.pathsIn(each));
  return tops
    .flatMap((each) => (files.isFolder(each) ? files.pathsIn(each) : each))
    .find((each) => {
      const document = /\.json[5c]?(?:\.\w+)?$/.test(each) ? files.document(each) : undefined;
      const defaults = document?.text.includes('MaxChars')
        ? nodeAt(document.read(json5File).root, 'agents', 'defaults')
        : undefined;
      return (
        defaults &&
        allowances(project, place.root, defaults).some((own) => own.path === path && own.length <= own.limit)
      );
    });
}

export const openclawTruncatedFile: Rule = {
  id: 'openclaw-truncated-file',
  severity: 'warning',
  summary: 'A workspace file is longer than OpenClaw puts in the prompt.',
  reason:
    'Each file is cut to 20,000 characters, `USER.md` to 4,000, and all together to 60,000. `bootstrapMaxChars` and ' +
    '`bootstrapTotalMaxChars` under `agents.defaults` change the first and the last. Move detail into skills or `memory/`.' +
    ' It is information where a JSON file at the top of the project, beside the workspace, or one folder below either raises the limits enough.',
  evidence: DOCUMENTED,
  kinds: [WORKSPACE_KIND],
  examples: {
    wrong: { ...WORKSPACE, '~/.openclaw/openclaw.json': '{ agents: { defaults: { bootstrapMaxChars: 20 } } }\n' },
    right: WORKSPACE,
  },
  check(file, report) {
    const { project, place, path, text } = file;
    const own = allowances(project, place.root).find((each) => each.path === path);
    if (!own || own.length <= own.limit) return;
    const cause = own.isLimitedByTotal ? ', which is what the other workspace files leave' : '';
    const settings = roomierSettings(file);
    const unless = settings ? `, unless the limits in ${project.display(settings)} are in force` : '';
    report({
      severity: settings ? 'info' : 'warning',
      range: lineAround(text, 0),
      message: `OpenClaw cuts this file from ${count(own.length, 'character')} to ${count(own.limit, 'character')}${cause}${unless}.`,
    });
  },
};
