import { replaceChange } from '../../../change';
import type { Fix, Rule } from '../../../rules/rule';
import { spell } from '../../../syntax/edits';
import { span } from '../../../text';
import { agentExample, SPECIFICATION } from '../examples';
import { AGENT_KIND, stringsIn } from '../manifest';

const GITHUB_FOLDER =
  /^https?:\/\/github\.com\/([\w.-]+\/[\w.-]+)\/(?:tree|blob)\/([^/]+)\/([^?#]+?)(?:\/SKILL\.md|\/)?$/;

function withSource(source: string): Rule['examples']['wrong'] {
  return agentExample(`  skills:\n    refs:\n      - name: tone\n        source: ${source}\n`);
}

export const openteamUrlAsSource: Rule = {
  id: 'openteam-url-as-source',
  severity: 'error',
  summary: "An external skill's source is a URL instead of `type`, `repo`, `ref` and `path`.",
  reason: 'The format takes the parts one by one, so that an importer can pin the commit. The fix splits a GitHub URL.',
  evidence: SPECIFICATION,
  kinds: [AGENT_KIND],
  supersedes: ['invalid-value'],
  examples: {
    wrong: withSource('https://github.com/acme/skills/tree/v1.2.0/skills/tone'),
    right: withSource('{ type: github, repo: acme/skills, ref: v1.2.0, path: skills/tone }'),
  },
  check(file, report) {
    for (const node of stringsIn(file.data.root, ['spec', 'skills', 'refs', '*', 'source'])) {
      if (!node.value.includes('://')) continue;
      const range = span(node.start, node.end);
      const [repo, ref, path] = (GITHUB_FOLDER.exec(node.value) ?? []).slice(1).map((part) => spell(part, 'yaml'));
      const change = replaceChange(file.path, range, `{ type: github, repo: ${repo}, ref: ${ref}, path: ${path} }`);
      // A ref may hold slashes, so where it ends is a guess.
      const fixes: Fix[] = repo ? [{ title: 'Split into repo, ref and path', safe: false, change }] : [];
      report({
        range,
        message: 'OpenTeam rejects the package: a source has type, repo, ref and path, not a URL.',
        fixes,
      });
    }
  },
};
