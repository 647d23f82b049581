import { child } from '../../paths';
import type { ContextRequest, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import { nodeAt, plainValue, rangeInString, stringAt, stringsOf } from '../../syntax/tree';
import { ContextBuilder, folderChain, foldersTowardsFile } from '../shared/context';
import { whyDropped } from '../shared/refusal';
import { isHiddenSkill } from './kinds';
import { instructionFiles } from './named-files';
import { configsFor, deciding, sessionPermissions, USER_FOLDER } from './permissions';

const NOT_READ = ['.claude/CLAUDE.md', 'CLAUDE.local.md', '.mcp.json'];

/** Loads the first group that has a file; the other is only a fallback. */
function loadEither(builder: ContextBuilder, first: string[], fallback: string[], trigger: 'start' | 'file'): void {
  const { project } = builder;
  const winner = first.find((path) => project.files.isFile(path));
  for (const path of winner ? first : fallback) builder.load(path, { trigger });
  for (const path of winner ? fallback : []) {
    if (project.files.isFile(path))
      builder.skip(path, `OpenCode reads ${project.display(winner as string)} in its place`, winner);
  }
}

function loadInstructions(builder: ContextBuilder): void {
  const { project, request } = builder;
  const { home } = project.host;
  const chain = folderChain(project, request.folder).reverse();
  const inEach = (folders: string[], name: string): string[] => folders.map((folder) => child(folder, name));
  loadEither(builder, [child(home, `${USER_FOLDER}/AGENTS.md`)], [child(home, '.claude/CLAUDE.md')], 'start');
  loadEither(builder, inEach(chain, 'AGENTS.md'), inEach(chain, 'CLAUDE.md'), 'start');
  for (const { path, root } of configsFor(project, request.folder)) {
    for (const node of stringsOf(nodeAt(root, 'instructions'))) {
      const via = { path, range: rangeInString(project.files.document(path)?.text ?? '', node) };
      for (const listed of instructionFiles(project, node.value, request.folder)) builder.load(listed, { via });
    }
  }
  for (const folder of foldersTowardsFile(project, request).reverse()) {
    loadEither(builder, [child(folder, 'AGENTS.md')], [child(folder, 'CLAUDE.md')], 'file');
  }
  for (const { path, place } of builder.files('opencode/instructions')) {
    const agents = child(place.root, 'AGENTS.md');
    if (path !== agents && project.files.isFile(agents))
      builder.skip(path, 'OpenCode reads AGENTS.md in its place', agents);
    else builder.defer(path, `when a file in ${project.display(place.root)} is read`);
  }
  for (const path of NOT_READ.flatMap((name) => inEach(chain, name))) {
    if (project.files.isFile(path)) builder.skip(path, 'OpenCode does not read it');
  }
}

export function opencodeContext(project: Project, request: ContextRequest): RuntimeContext {
  const builder = new ContextBuilder(project, 'opencode', request);
  const rules = sessionPermissions(project, request.folder);
  loadInstructions(builder);
  for (const file of builder.files('opencode/skill', 'opencode/guest-skill')) {
    const refusal = whyDropped(file);
    if (refusal) builder.skip(file.path, refusal);
  }
  builder.list({
    title: 'Skills',
    symbol: 'skill',
    reason: 'when the skill is used',
    rank: ({ path }) => (path.includes('opencode/skill') ? 0 : 1),
    refusal: whyDropped,
    hidden(file) {
      const isOffered = stringAt(file.data.root, 'description') && !isHiddenSkill(file, request.folder);
      return isOffered ? undefined : 'only when the user calls it';
    },
  });
  builder.list({
    title: 'Subagents',
    symbol: 'subagent',
    reason: 'when the agent starts',
    refusal(file) {
      if (file.kind.role !== 'subagent') return undefined;
      return plainValue(file.node('disable')) === true ? 'it is disabled' : whyDropped(file);
    },
    hidden(file) {
      if (file.kind.role !== 'subagent') return 'its agents and commands load when they are used';
      const name = file.kind.declarations?.(file)[0]?.name ?? '';
      const isOffered =
        stringAt(file.data.root, 'mode') !== 'primary' && deciding(rules, 'task', name)?.action !== 'deny';
      return isOffered ? undefined : 'only when the user picks it';
    },
  });
  for (const { path } of builder.files('opencode/command')) builder.defer(path, 'when the user calls it');
  const context = builder.build();
  for (const file of context.skipped) {
    if (!file.shadowedBy?.endsWith('/SKILL.md')) continue;
    file.reason = `${project.display(file.shadowedBy)} has the same name, and OpenCode keeps either one`;
  }
  return context;
}
