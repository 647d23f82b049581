import { child, isInside } from '../../../../paths';
import type { PathPattern } from '../../../../permissions/rule';
import type { AgentFile } from '../../../../project/agent-file';
import type { Rule, Severity } from '../../../../rules/rule';
import { span } from '../../../../text';
import { OBSERVED } from '../../evidence';
import { startFolderOf } from '../../folders';
import { replaceFix } from '../edits';
import { RULE_KINDS, rangeInSite, type Site, sitesIn, textsByList } from '../sites';
import { settingsWith } from './examples';

const SYSTEM_FOLDER =
  /^(home|Users|etc|tmp|var|usr|opt|private|root|mnt|Volumes|Library|System|Applications|proc|sys|dev|boot|bin|sbin|srv|workspaces?)$/;
const USER_FOLDER_ENTRY =
  /^(\*|agents|commands|hooks|plans|plugins|projects|rules|skills|settings|CLAUDE|\.credentials)/;
const HOME_SECRETS = /^(?:\*\*\/)?(\.(?:ssh|aws|gnupg|kube))\//;

interface Mistake {
  message: string;
  path: string;
  severity?: Severity;
}

function singleSlash(file: AgentFile, { source }: Site, glob: string): Mistake | undefined {
  const { files, host } = file.project;
  const first = glob.split('/')[0] as string;
  const isSpelledOut = [source.base, host.home].some((folder) => folder !== '/' && isInside(folder, `/${glob}`));
  const looksAbsolute = isSpelledOut || (SYSTEM_FOLDER.test(first) && glob !== first);
  const isUser = source.scope === 'user';
  if (!looksAbsolute && (!isUser || USER_FOLDER_ENTRY.test(first))) return undefined;
  if (!isSpelledOut && files.exists(child(source.base, first))) return undefined;
  const base = isUser ? 'in the user settings one "/" stands for ~/.claude' : 'one "/" stands for the project';
  if (looksAbsolute) return { message: `${base}, and the root of the file system is "//"`, path: `//${glob}` };
  return { message: `${base}, and "./" for each project`, path: `./${glob}` };
}

function mistakeIn(file: AgentFile, site: Site, { anchor, glob }: PathPattern): Mistake | undefined {
  const { files } = file.project;
  const inProject = (name: string): boolean => files.isFolder(child(startFolderOf(file), name));
  const first = glob.split('/')[0] as string;
  if (anchor === 'settings') return singleSlash(file, site, glob);
  if (anchor === 'root') {
    const isSlip =
      site.source.scope !== 'user' &&
      /^\w\w/.test(first) &&
      !SYSTEM_FOLDER.test(first) &&
      inProject(first) &&
      !files.exists(`/${first}`);
    return isSlip
      ? { message: '"//" is the root of the file system, and one "/" the project', path: `/${glob}` }
      : undefined;
  }
  const folder = anchor === 'start' && site.rule.list !== 'allow' ? HOME_SECRETS.exec(glob)?.[1] : undefined;
  if (!folder || inProject(folder) || file.text.includes(`(~/${folder}`)) return undefined;
  const message = `a relative pattern stays inside the working directories, so it does not guard ~/${folder}`;
  return { message, path: `~/${glob.replace('**/', '')}`, severity: 'info' };
}

export const misanchoredPath: Rule = {
  id: 'misanchored-path',
  severity: 'warning',
  summary: 'A path rule starts from another folder than its author meant.',
  reason:
    '`//` is the root of the file system and `~/` the home folder. One `/` is the project, or `~/.claude` in the user settings. ' +
    'Anything else starts from the folder in which Claude Code runs, and never matches outside the working directories.' +
    ' It is information where the list has the right spelling too.',
  evidence: OBSERVED,
  kinds: RULE_KINDS,
  examples: {
    wrong: settingsWith({ deny: ['Read(/etc/ssl/**)'] }),
    right: settingsWith({ deny: ['Read(//etc/ssl/**)'] }),
  },
  check(file, report) {
    for (const site of sitesIn(file)) {
      const { pattern, state, name, contentRange } = site.rule;
      if (pattern.kind !== 'path' || state !== 'live' || pattern.isNegated || !contentRange) continue;
      const mistake = mistakeIn(file, site, pattern);
      if (!mistake) continue;
      const cure = `${name}(${mistake.path})`;
      const isCured = file.derive(textsByList).has(`${site.rule.list} ${cure.replace('(./', '(')}`);
      report({
        range: rangeInSite(file.text, site, span(contentRange.start, contentRange.end)),
        // Claude Code saved such allow rules itself, and reading the project needs none.
        severity:
          isCured || (file.place.scope === 'local' && site.rule.list === 'allow' && name === 'Read')
            ? 'info'
            : mistake.severity,
        message: `Claude Code looks for this path elsewhere: ${mistake.message}.`,
        // A guard keeps what it covered.
        fixes: [replaceFix(file, site, pattern.anchor === 'start' ? [site.rule.text, cure] : [cure], false)],
      });
    }
  },
};
