import { child, isInside, relative, stem } from '../../paths';
import type { ContextRequest, Listing, RuntimeContext } from '../../project/context';
import type { Project } from '../../project/project';
import type { Definition } from '../../project/symbols';
import { plainValue, stringAt } from '../../syntax/tree';
import { ContextBuilder, folderChain, foldersTowardsFile } from '../shared/context';
import { matchesGlob } from '../shared/glob-lists';
import { attachmentOf, describeAttachment } from './attachment';

/** Returns the rules that the model may pick by their description. */
function placeRules(builder: ContextBuilder, chain: string[]): Listing['entries'] {
  const { project, request } = builder;
  const offered: Listing['entries'] = [];
  for (const file of builder.files('cursor/rule')) {
    const { path, place } = file;
    const attachment = attachmentOf(file);
    const text = file.text.slice(file.data.bodyStart);
    const target =
      request.file !== undefined && isInside(place.root, request.file) ? relative(place.root, request.file) : undefined;
    const matches =
      attachment.when === 'matching' && target && attachment.globs.some((glob) => matchesGlob(glob, target));
    if (attachment.when === 'always' && chain.includes(place.root)) builder.load(path, { text });
    else if (matches || (attachment.when === 'always' && target)) builder.load(path, { text, trigger: 'file' });
    else if (attachment.when === 'always') builder.defer(path, `for work in ${project.display(place.root)}`);
    else builder.defer(path, describeAttachment(attachment));
    if (attachment.when === 'chosen')
      offered.push({ path, name: stem(path), text: `${stem(path)}: ${stringAt(file.data.root, 'description')}` });
  }
  return offered;
}

function rank({ path, scope }: Definition): number {
  return (scope === 'user' ? 2 : 0) + (path.includes('/.cursor/') ? 0 : 1);
}

/** As documented. User and team rules live in no file, so they are missing here. */
export function cursorContext(project: Project, request: ContextRequest): RuntimeContext {
  const builder = new ContextBuilder(project, 'cursor', request);
  const chain = folderChain(project, request.folder);
  for (const name of ['AGENTS.md', 'CLAUDE.md', '.cursorrules']) builder.load(child(chain[0] as string, name));
  for (const folder of chain) builder.load(child(folder, 'AGENTS.md'));
  const offered = placeRules(builder, chain);
  for (const folder of foldersTowardsFile(project, request))
    builder.load(child(folder, 'AGENTS.md'), { trigger: 'file' });
  for (const { path, place } of builder.files('cursor/instructions'))
    builder.defer(path, `for work in ${project.display(place.root)}`);
  builder.list({
    title: 'Skills',
    symbol: 'skill',
    reason: 'when the skill is used',
    reaches: ({ root }) => isInside(root, request.file ?? request.folder),
    hidden: (file) =>
      plainValue(file.node('disable-model-invocation')) === true ? 'only when the user calls it' : undefined,
  });
  builder.list({ title: 'Subagents', symbol: 'subagent', reason: 'when the subagent starts', rank });
  for (const { path } of builder.files('cursor/command')) builder.defer(path, 'when the user calls it');
  const context = builder.build();
  if (offered.length > 0) context.listings.unshift({ title: 'Rules', entries: offered });
  return context;
}
