import { committedTokens } from '../formats/shared/committed-secrets';
import { span } from '../text';
import { isPrompt } from './hidden-text';
import type { ExampleFiles, Rule } from './rule';

const notes = (token: string): ExampleFiles => ({ 'CLAUDE.md': `Sign in to the tracker with ${token}.\n` });

export const literalSecret: Rule = {
  id: 'literal-secret',
  severity: 'warning',
  summary: 'Instructions, a skill or an agent hold a token.',
  reason:
    "The token goes to the model's provider and to everyone who has the repository. In a prompt, only tokens that name " +
    'their issuer count, such as those of GitHub, GitLab, Slack, Anthropic and OpenAI.',
  evidence: { basis: 'documented', source: "the issuers' formats for their tokens" },
  kinds: isPrompt,
  holdsUnloaded: true,
  // Written in two parts, so that scanners do not take this file for a leak.
  examples: { wrong: notes(['glpat', 'q7Rw2Zx9Lm4Tb8Vn3Kd6'].join('-')), right: notes('$TRACKER_TOKEN') },
  check(file, report) {
    for (const { start, end, what } of committedTokens(file)) {
      report({
        range: span(start, end),
        message: `This looks like ${what}. It is sent to the model, and shared with the repository.`,
      });
    }
  },
};
