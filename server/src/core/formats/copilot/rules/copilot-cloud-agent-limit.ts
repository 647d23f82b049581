import { basename } from '../../../paths';
import type { ExampleFiles, Rule } from '../../../rules/rule';
import { stringAt } from '../../../syntax/tree';
import { lineAround, span } from '../../../text';
import { count } from '../../../words';

const MAX_PROMPT = 30_000;
const UNPREFIXED = /\$\{\{ ?(?:secrets|vars)\.(?!COPILOT_MCP_)\w+ ?\}\}/gi;

const agent = (secret: string): ExampleFiles => ({
  '.github/agents/tracker.agent.md': `---
description: Files tickets.
mcp-servers:
  tracker:
    command: tracker-mcp
    args: []
    tools: ["*"]
    env:
      TOKEN: \${{ secrets.${secret} }}
---

File the ticket.
`,
});

export const copilotCloudAgentLimit: Rule = {
  id: 'copilot-cloud-agent-limit',
  severity: 'warning',
  summary: "An agent names a secret that Copilot's cloud agent does not get, or breaks its limits on names and length.",
  reason:
    'On GitHub an MCP server gets only the secrets and variables whose names start with `COPILOT_MCP_`. The limits on the ' +
    "prompt's length and the file's name are only information, since Copilot CLI has neither.",
  evidence: { basis: 'documented', source: "GitHub's documentation" },
  kinds: ['copilot/agent'],
  examples: { wrong: agent('TRACKER'), right: agent('COPILOT_MCP_TRACKER') },
  check(file, report) {
    const { text, data, path } = file;
    if (!data.root || stringAt(data.root, 'target') === 'vscode') return;
    const { start = 0, end = 0 } = file.node('mcp-servers') ?? {};
    for (const { 0: written, index } of text.slice(start, end).matchAll(UNPREFIXED)) {
      report({
        range: span(start + index, start + index + written.length),
        message: `Copilot's cloud agent leaves this empty: it gives a server only names that start with "COPILOT_MCP_".`,
      });
    }
    const limit =
      (text.length - data.bodyStart > MAX_PROMPT && `a prompt of at most ${count(MAX_PROMPT, 'character')}`) ||
      (/[^\w.-]/.test(basename(path)) && 'only ASCII letters, digits, ".", "_" and "-" in the name of the file');
    if (limit)
      report({ range: lineAround(text, 0), severity: 'info', message: `Copilot's cloud agent takes ${limit}.` });
  },
};
