import * as vscode from 'vscode';
import type { ScaffoldKind } from '../../../server/src/core/scaffold/scaffold';
import type { Preview } from '../preview';
import type { Server } from '../server';
import { literal } from '../text';
import { pickRuntime } from './pick-runtime';

interface Wizard {
  title: string;
  /** Besides the runtime. */
  asks: ('name' | 'description')[];
}

export const KINDS: Record<string, Wizard> = {
  instructions: { title: 'Instructions', asks: [] },
  rule: { title: 'Rule', asks: ['name'] },
  skill: { title: 'Skill', asks: ['name', 'description'] },
  command: { title: 'Command', asks: ['name', 'description'] },
  subagent: { title: 'Subagent', asks: ['name', 'description'] },
  settings: { title: 'Settings', asks: [] },
  hook: { title: 'Hook', asks: ['name'] },
  plugin: { title: 'Plugin', asks: ['name', 'description'] },
  agent: { title: 'Agent Package', asks: ['name', 'description'] },
  team: { title: 'Team', asks: ['name', 'description'] },
  task: { title: 'Task', asks: ['name', 'description'] },
} satisfies Record<ScaffoldKind, Wizard>;

export async function pickKind(): Promise<string | undefined> {
  const items = Object.entries(KINDS).map(([id, { title }]) => ({ label: title, id }));
  return (await vscode.window.showQuickPick(items, { title: 'New' }))?.id;
}

export async function scaffold(server: Server, preview: Preview, kind: string, uri: string | undefined): Promise<void> {
  const { title: noun, asks } = KINDS[kind] as Wizard;
  const title = `New ${noun}`;
  const runtimes = await server.ask('agentwright/runtimes', { uri });
  const runtime = await pickRuntime(
    runtimes.filter(({ scaffolds }) => scaffolds.includes(kind)),
    `${title} for`,
  );
  if (!runtime) return;
  const request = { uri, runtime: runtime.id, kind };
  const validateInput = async (name: string): Promise<string | undefined> => {
    const problem = await server.ask('agentwright/nameProblem', { ...request, name });
    return problem ? literal(problem) : undefined;
  };
  const name = asks.includes('name')
    ? await vscode.window.showInputBox({ title, prompt: 'Its name, such as release-notes', validateInput })
    : '';
  if (name === undefined) return;
  const description = asks.includes('description')
    ? await vscode.window.showInputBox({ title, prompt: 'What it does, and when to use it' })
    : '';
  if (description === undefined) return;
  await preview.apply(
    await server.ask('agentwright/planScaffold', { ...request, name, description: description || undefined }),
  );
}
