import { agentSkills } from './agent-skills';
import { agentwright } from './agentwright';
import { agora } from './agora';
import { claudeCode } from './claude-code';
import { codex } from './codex';
import { copilot } from './copilot';
import { cursor } from './cursor';
import type { Format } from './format';
import { geminiCli } from './gemini-cli';
import { markdownAgent } from './markdown-agent';
import { openclaw } from './openclaw';
import { opencode } from './opencode';
import { openteam } from './openteam';
import { stoa } from './stoa';

/** What users can name as a runtime. The first is the default. */
export const runtimes: readonly Format[] = [
  claudeCode,
  codex,
  geminiCli,
  copilot,
  cursor,
  opencode,
  openclaw,
  agentSkills,
  openteam,
  markdownAgent,
  stoa,
  agora,
];

export const formats: readonly Format[] = [...runtimes, agentwright];
