import { converter as agentSkillsConverter } from './agent-skills/convert';
import { scaffolds as agentSkillsScaffolds } from './agent-skills/scaffolds';
import { converter as agoraConverter } from './agora/convert';
import { converter as claudeCodeConverter } from './claude-code/convert';
import { scaffolds as claudeCodeScaffolds } from './claude-code/scaffolds';
import { converter as codexConverter } from './codex/convert';
import { scaffolds as codexScaffolds } from './codex/scaffolds';
import { converter as copilotConverter } from './copilot/convert';
import { scaffolds as copilotScaffolds } from './copilot/scaffolds';
import { converter as cursorConverter } from './cursor/convert';
import { scaffolds as cursorScaffolds } from './cursor/scaffolds';
import type { Format } from './format';
import { converter as geminiCliConverter } from './gemini-cli/convert';
import { scaffolds as geminiCliScaffolds } from './gemini-cli/scaffolds';
import { converter as markdownAgentConverter } from './markdown-agent/convert';
import { scaffolds as markdownAgentScaffolds } from './markdown-agent/scaffolds';
import { converter as openclawConverter } from './openclaw/convert';
import { scaffolds as openclawScaffolds } from './openclaw/scaffolds';
import { converter as opencodeConverter } from './opencode/convert';
import { scaffolds as opencodeScaffolds } from './opencode/scaffolds';
import { converter as openteamConverter } from './openteam/convert';
import { scaffolds as openteamScaffolds } from './openteam/scaffolds';
import { readers, runtimeReaders } from './readers';
import { converter as stoaConverter } from './stoa/convert';

const WRITERS: Record<string, Pick<Format, 'converter' | 'scaffolds'>> = {
  'claude-code': { converter: claudeCodeConverter, scaffolds: claudeCodeScaffolds },
  codex: { converter: codexConverter, scaffolds: codexScaffolds },
  'gemini-cli': { converter: geminiCliConverter, scaffolds: geminiCliScaffolds },
  copilot: { converter: copilotConverter, scaffolds: copilotScaffolds },
  cursor: { converter: cursorConverter, scaffolds: cursorScaffolds },
  opencode: { converter: opencodeConverter, scaffolds: opencodeScaffolds },
  openclaw: { converter: openclawConverter, scaffolds: openclawScaffolds },
  'agent-skills': { converter: agentSkillsConverter, scaffolds: agentSkillsScaffolds },
  openteam: { converter: openteamConverter, scaffolds: openteamScaffolds },
  'markdown-agent': { converter: markdownAgentConverter, scaffolds: markdownAgentScaffolds },
  stoa: { converter: stoaConverter },
  agora: { converter: agoraConverter },
};

export const formats: readonly Format[] = readers.map((format) => ({ ...format, ...WRITERS[format.id] }));

/** What users can name as a runtime. The first is the default. */
export const runtimes: readonly Format[] = formats.filter(({ id }) => runtimeReaders.some((each) => each.id === id));
