import { DIVIDER } from '../../../convert/changes';
import type { Instructions } from '../../../convert/model';
import { type Source, startOf } from '../../../convert/source';
import { tokenise } from '../../../convert/text';
import { basename, child, dirname, isInside } from '../../../paths';
import type { AgentFile } from '../../../project/agent-file';
import { stringAt } from '../../../syntax/tree';
import { span, textStart } from '../../../text';
import { count } from '../../../words';
import { CONFIG_KIND, JOBS_KIND } from '../automation/kinds';
import { STATE_FOLDER, setting } from '../folders';
import { SKILL_KIND } from '../skills/kinds';
import { readJobs } from './jobs';
import { readConfig } from './read-config';
import { readSkill } from './skills';

const PURPOSES: Record<string, Instructions['purpose']> = {
  'AGENTS.md': 'project',
  'TOOLS.md': 'project',
  'SOUL.md': 'persona',
  'IDENTITY.md': 'identity',
  'USER.md': 'user',
  'MEMORY.md': 'memory',
};

const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const DEFAULT_HEARTBEAT = '30m';

function isAskedFor({ selection, project }: Source, path: string): boolean {
  return isInside(selection.path, path) && project.files.exists(path);
}

function readInstructions(source: Source, workspace: string): void {
  for (const [name, purpose] of Object.entries(PURPOSES)) {
    const path = child(workspace, name);
    const text = isAskedFor(source, path) ? source.document(path)?.text : undefined;
    if (text === undefined) continue;
    const origin = startOf(path);
    // What an earlier conversion added below the divider is a copy of the other files.
    const end = text.includes(DIVIDER) ? text.indexOf(DIVIDER) : text.length;
    source.add({
      type: 'instructions',
      name,
      origin,
      purpose,
      folder: '',
      body: tokenise(path, text, [], span(textStart(text), end)),
    });
    if (purpose === 'memory')
      source.lose(
        'approximated',
        origin,
        'OpenClaw shows these notes only in the private main conversation; now every session gets them.',
      );
  }
}

function readHeartbeat(source: Source, workspace: string): void {
  const path = child(workspace, 'HEARTBEAT.md');
  const prompt = isAskedFor(source, path) ? source.document(path)?.text : undefined;
  // With nothing but headings, OpenClaw skips the heartbeat.
  if (!prompt?.replace(/^[ \t]*#.*/gm, '').trim()) return;
  const every =
    stringAt(setting(source.project, workspace, 'agents', 'defaults', 'heartbeat'), 'every') ?? DEFAULT_HEARTBEAT;
  const seconds = [...every.matchAll(/([\d.]+)\s*([smhd]?)/g)].reduce(
    (sum, [, amount, unit]) => sum + Number(amount) * (SECONDS[unit || 'm'] as number),
    0,
  );
  if (seconds > 0)
    source.add({ type: 'job', name: 'heartbeat', origin: startOf(path), schedule: { type: 'every', seconds }, prompt });
  else source.lose('dropped', startOf(path), 'This checklist is not converted: heartbeats are switched off.');
}

function readKnowledge(source: Source, workspace: string): void {
  const [folder, memory] = [child(workspace, 'knowledge'), child(workspace, 'memory')];
  const files = isAskedFor(source, folder) ? source.resources(folder) : [];
  for (const file of files)
    source.add({ type: 'knowledge', name: `knowledge/${file.path}`, origin: startOf(file.source) });
  const named = source.setup.instructions.some(({ body }) =>
    body.some((part) => typeof part === 'string' && part.includes('knowledge/')),
  );
  if (files[0] && !named) {
    const body = [
      `## Reference files\n\nRead these when they are relevant:\n\n${files.map(({ path }) => `- \`knowledge/${path}\`\n`).join('')}`,
    ];
    source.add({
      type: 'instructions',
      name: 'knowledge',
      origin: startOf(files[0].source),
      purpose: 'project',
      folder: '',
      body,
    });
  }
  const logs = isAskedFor(source, memory) ? source.project.files.listDeep(memory) : [];
  if (logs[0])
    source.lose(
      'dropped',
      startOf(logs[0]),
      `The daily logs in memory/ (${count(logs.length, 'file')}) are not converted.`,
    );
}

/** A workspace inside the state folder has its configuration and jobs beside it, outside what was asked for. */
function stateFiles(source: Source, workspace: string, kind: `${string}/${string}`, name: string): AgentFile[] {
  const selected = source.files(kind);
  const beside = child(dirname(workspace), name);
  const isBeside = basename(dirname(workspace)) === STATE_FOLDER && source.selection.path === workspace;
  if (!isBeside || !source.project.files.isFile(beside)) return selected;
  const file = source.mayCopy(beside) && source.document(beside) ? source.project.agentFile(beside, kind) : undefined;
  if (file?.data.problems.length === 0) return [...selected, file];
  const message = `This file is not converted. Convert ${source.project.display(dirname(workspace))} to include it.`;
  source.lose(kind === CONFIG_KIND ? 'unenforced' : 'dropped', startOf(beside), message);
  return selected;
}

function mainWorkspace({ root, project }: Source): string {
  const has = (folder: string): boolean =>
    ['AGENTS.md', 'SOUL.md', 'skills'].some((name) => project.files.exists(child(folder, name)));
  return [root, `${root}/${STATE_FOLDER}/workspace`, `${root}/workspace`].find(has) ?? root;
}

export function read(source: Source): void {
  const workspace = mainWorkspace(source);
  readInstructions(source, workspace);
  readKnowledge(source, workspace);
  readHeartbeat(source, workspace);
  const inWorkspace = source.selection.nested
    .filter(({ path, place, kind }) => place.root === workspace && kind.id === SKILL_KIND && source.document(path))
    .flatMap(({ path }) => source.project.agentFile(path, SKILL_KIND) ?? []);
  for (const file of [...inWorkspace, ...source.files('skill')]) readSkill(source, file);
  for (const file of stateFiles(source, workspace, CONFIG_KIND, 'openclaw.json')) readConfig(source, file, workspace);
  for (const file of stateFiles(source, workspace, JOBS_KIND, 'cron/jobs.json')) readJobs(source, file);
}
