import { child, dirname, isInside, relative, resolve } from '../../../../paths';
import type { AgentFile } from '../../../../project/agent-file';
import { changeTo } from '../../../../rules/fixes';
import type { Fix, Problem, Rule } from '../../../../rules/rule';
import { isInCode, markdownTree } from '../../../../syntax/markdown';
import { lineAround } from '../../../../text';
import { quote } from '../../../../words';
import { isSkillFile } from '../../../skill-places';
import { OBSERVED } from '../../evidence';
import { INVOCABLE_KINDS } from '../kinds';
import { mentions, namesFile, type WrittenPath } from '../mentions';
import { skillWith } from './examples';

const OPTIONAL = /\b(?:if|or|optional|when)\b/i;
/** The usual placeholder, and a package such as `@scope/name.js`. */
const NO_FILE = /(?:^|\/)path\/to\/|^[\w-]+\/[\w-]+\.js$/;

/** The same path from the file's own folder or the plugin's, spelt so that it works. */
function fromOwnFolder(file: AgentFile, { written }: WrittenPath): string | undefined {
  const { project, place } = file;
  if (/^[~/]/.test(written)) return undefined;
  const target = [dirname(file.path), place.root]
    .map((base) => resolve(base, written))
    .find((path) => project.files.isFile(path));
  if (!target) return undefined;
  if (isSkillFile(file.path) && isInside(dirname(file.path), target))
    return `\${CLAUDE_SKILL_DIR}/${relative(dirname(file.path), target)}`;
  if (place.scope === 'plugin') return `\${CLAUDE_PLUGIN_ROOT}/${relative(place.root, target)}`;
  return place.scope === 'project' ? relative(place.root, target) : undefined;
}

function problemWith(file: AgentFile, mention: WrittenPath): Omit<Problem, 'range'> | undefined {
  const { written, target, range } = mention;
  const { files } = file.project;
  const change = (text: string): Fix[] => [changeTo(file.path, range, text)];
  const lines = /:(\d+(?:-\d+)?)$/.exec(written);
  if (lines && files.isFile(target.slice(0, -lines[0].length)))
    return {
      message: 'Claude Code attaches nothing: it takes the line number for part of the path.',
      fixes: change(`${written.slice(0, lines.index)}#L${lines[1]}`),
    };
  if (!namesFile(mention)) return undefined;
  const meant = fromOwnFolder(file, mention);
  if (meant)
    return {
      message: 'Claude Code attaches nothing: a mention starts from the working folder, not from this file.',
      // The model can still read the file by itself.
      isSlight: true,
      fixes: change(meant),
    };
  // Elsewhere the working folder is someone else's project.
  if (file.place.scope !== 'project' || !isInside(file.place.root, target)) return undefined;
  const line = lineAround(file.text, range.start);
  if (OPTIONAL.test(file.text.slice(line.start, line.end))) return undefined;
  // A tool's hidden folder, or a common file such as package.json, is often mentioned for when it exists.
  const isExpected = files.isFolder(dirname(target))
    ? /\/|\.md$/.test(written)
    : !/^\.\w/.test(written) && !NO_FILE.test(written);
  // Without even its top folder, the prompt was written for another project, as the others that name that folder were.
  const top = child(file.place.root, relative(file.place.root, target).split('/', 1)[0] as string);
  const isForeign = top !== target && !files.exists(top);
  return {
    severity: isExpected ? 'warning' : 'info',
    absent: target,
    cause: isForeign ? top : target,
    isSlight: isForeign,
    message: `Claude Code attaches nothing: ${quote(file.project.display(target))} does not exist.`,
  };
}

const STYLE = { '.claude/skills/notes/style.md': 'Keep it short.\n' };

export const mentionNotFound: Rule = {
  id: 'mention-not-found',
  severity: 'warning',
  summary: 'An `@path` in a skill or command attaches nothing.',
  reason:
    "Unlike an import in `CLAUDE.md`, a mention starts from the folder in which Claude Code runs. A bundled file needs `@${CLAUDE_SKILL_DIR}/…`, and a plugin's file `@${CLAUDE_PLUGIN_ROOT}/…`. `@path/to/…` and `@scope/name.js` are only information where no such folder exists.",
  evidence: OBSERVED,
  kinds: INVOCABLE_KINDS,
  examples: {
    wrong: { ...skillWith('', 'Follow @style.md closely.'), ...STYLE },
    right: { ...skillWith('', 'Follow @${CLAUDE_SKILL_DIR}/style.md closely.'), ...STYLE },
  },
  check(file, report) {
    for (const mention of file.derive(mentions)) {
      if (
        mention.variable ||
        !(namesFile(mention) || mention.written.includes(':')) ||
        file.project.files.exists(mention.target)
      )
        continue;
      const problem = problemWith(file, mention);
      if (problem && !isInCode(markdownTree(file.document, file.data.bodyStart), mention.range.start))
        report({ ...problem, range: mention.range });
    }
  },
};
