// Commands, skills and subagents become tasks for mdflow.
import type { Command, Setup, Skill, Subagent } from '../../../convert/model';
import type { Output } from '../../../convert/output';
import { surelyApproves } from '../../../convert/permissions';
import { pathFor } from '../../../convert/skills';
import { render, type Spelling } from '../../../convert/text';
import { effectiveTools, isMcp, toolList } from '../../../convert/tools';
import { writeFrontmatterDocument } from '../../../syntax/frontmatter';
import { quote } from '../../../words';
import { ruleList } from '../../claude-code/convert/permissions';
import { TOOL_NAMES } from '../../claude-code/convert/vocabulary';
import { engineNamed, engineNames } from '../engines';

type Prompt = Command | Skill | Subagent;

const FOLDER = 'flows';
const MODES = {
  ask: undefined,
  'accept-edits': 'acceptEdits',
  plan: 'plan',
  'deny-unlisted': 'dontAsk',
  'allow-all': undefined,
};
/** Commands and scripts are found after Liquid has run, so only a change to the text itself disarms them. */
const WOULD_RUN = /!(?=`)|`{3}[^`\n]*\n(?=#!)/g;

/** Imports are read before Liquid runs, so an empty output after the `@` hides one. */
function escapeTemplate(text: string): string {
  return text.replace(/\{(?=[{%]|$)/g, '{{ "{" }}').replace(/@(?=~?[./]\S|https?:\/\/|git:|tree\b|rg:)/g, '@{{ "" }}');
}

/** Liquid runs over a command twice, so no brace in it can be escaped; and `_args` is a list, not words. */
function spellCommand(command: string): string | undefined {
  return /`|\{[{%]/.test(command.replace(/\{\{ _\d+ \}\}/g, '')) ? undefined : `!\`${command}\``;
}

function bodyOf(out: Output, item: Prompt, folder: string): string {
  let isDisarmed = false;
  const approved = (item.type !== 'subagent' && item.approvedTools?.value) || [];
  // An attached or imported file would be expanded, and its own commands run, so neither form is written.
  const spelling: Spelling = {
    literal: (text) =>
      escapeTemplate(text).replace(WOULD_RUN, (found) => {
        isDisarmed = true;
        return found === '!' ? '! ' : `${found}\n`;
      }),
    arguments: '{{ _args }}',
    argument: ({ index, isRest }) => (isRest ? undefined : `{{ _${index + 1} }}`),
    // mdflow asks no one before it runs a command.
    shell: (command) => (surelyApproves(approved, command) ? spellCommand(command) : undefined),
    skillFolder: folder,
    projectFolder: '.',
  };
  const body = render(out, item.body, spelling).trim();
  if (isDisarmed)
    out.lose('approximated', undefined, 'White space is added to text that mdflow would run as a command.');
  if (body.includes('{{ _args }}'))
    out.lose('approximated', undefined, 'mdflow fills in the arguments as a numbered list.');
  return body;
}

/** Claude Code's flags can say the most, so it is the engine wherever tools are limited or approved. */
function engineFor(out: Output, item: Prompt): string {
  const namesTools =
    item.deniedTools ?? (item.type === 'subagent' ? (item.tools ?? item.readOnly ?? item.mode) : item.approvedTools);
  return (!namesTools && engineNames().find((name) => engineNamed(name)?.runtime === out.source.format.id)) || 'claude';
}

function modelFor(out: Output, item: Prompt, engine: string): string | undefined {
  const model = item.model?.value;
  const isOwn = engineNamed(engine)?.runtime === out.source.format.id;
  if (!model || !(isOwn || (engine === 'claude' && model.provider === 'anthropic'))) return undefined;
  out.take(item.model);
  return engine === 'opencode' && model.provider ? `${model.provider}/${model.name}` : model.name;
}

function subagentFlags(out: Output, agent: Subagent): Record<string, unknown> {
  const mode = agent.mode && MODES[agent.mode.value];
  if (mode) out.take(agent.mode);
  const tools = toolList(out, agent, TOOL_NAMES)?.filter((name) => !name.startsWith('mcp__'));
  if (tools && effectiveTools(agent)?.some(isMcp))
    out.lose('narrowed', undefined, 'The task gets no MCP tools: --tools cannot pick among them.');
  return {
    tools: tools?.length === 0 ? '' : tools,
    'strict-mcp-config': tools && true,
    'permission-mode': mode,
    'max-turns': out.take(agent.maxTurns),
  };
}

function claudeFlags(out: Output, item: Prompt): Record<string, unknown> {
  const own =
    item.type === 'subagent'
      ? subagentFlags(out, item)
      : {
          'allowed-tools': ruleList(out, item.approvedTools, 'allow'),
          'disallowed-tools': ruleList(out, item.deniedTools, 'deny'),
        };
  return { effort: out.take(item.effort), ...own };
}

function writeTask(out: Output, item: Prompt): void {
  if (out.leftInPlace(item)) return;
  const folder = `${FOLDER}/${pathFor(out, item)}`;
  const engine = engineFor(out, item);
  const keys = {
    description: item.description || undefined,
    // An isolated engine would skip the project's instructions and hooks, which the source relies on.
    _isolated: false,
    model: modelFor(out, item, engine),
    ...(engine === 'claude' ? claudeFlags(out, item) : {}),
  };
  const sections = [bodyOf(out, item, folder)];
  if (item.type === 'subagent') {
    sections.push('Your task: {{ _1 }}');
    out.lose(
      'approximated',
      undefined,
      `${quote(item.name)} becomes a task that you start yourself, with the request as its argument.`,
    );
  } else out.take(item.manualOnly);
  if (item.type === 'skill' && !item.manualOnly)
    out.lose('approximated', undefined, `${quote(item.name)} becomes a task that you start yourself.`);
  if (item.type === 'skill' && item.files.length > 0) {
    out.copy(folder, item.files);
    sections.push(`The files that this text names are in ${folder}/.`);
  }
  out.file(`${folder}.${engine}.md`, writeFrontmatterDocument(keys, `\n${sections.join('\n\n')}\n`));
}

export function write(setup: Setup, out: Output): void {
  out.each([...setup.commands, ...setup.skills, ...setup.subagents], (item) => writeTask(out, item));
  out.note(
    "Run a task with mdflow from the project's root. Its engine reads its own instructions, settings and MCP servers.",
  );
}
