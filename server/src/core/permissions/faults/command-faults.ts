import { parseShell } from '../../syntax/shell';
import type { CommandPattern } from '../rule';
import { type Content, certain, dead, type Fault, skipped } from './fault';

/** Their task names often hold a colon, as in `npm run test:unit`. */
const TASK_RUNNER =
  /\b(npm run|pnpm|yarn|bun|deno task|composer|rake|rails|artisan|console|mvnw?|gradlew?|task|just|mise|nx|turbo|moon|make|grunt|gulp|heroku|drush|magento|docker)\b/;
/** Programs for which a folder, or the start of a URL, is no complete argument. */
const NEEDS_FILE =
  /^((python3?|node|bash|sh|zsh|ruby|perl|php|tsx|npx tsx|source|cat|head|tail|gh api|chmod \S+|(curl|wget)( -\S+)*) )?\S+\/$/;
const TAKES_DOT_FILES =
  /^(sudo )?(ls|cat|rm|cp|mv|chmod|chown|head|tail|grep|find|source|git (add|checkout|restore|clean|rm))\b/;

/** The content with what is quoted or escaped blanked out, at the same length. */
function outsideQuotes(text: string): string {
  return text.replace(/'[^']*'|"(?:[^"\\]|\\.)*"|\\[^()]/gs, (quoted) => '_'.repeat(quoted.length));
}

function prefixFault(content: Content, bare: string): Fault | undefined {
  const prefix = content.text.slice(0, -2);
  const suffix = content.at(prefix.length, 2);
  if (prefix.trim() === '') return skipped(content.range, 'the prefix before ":*" is empty', content.rule.name);
  if (prefix !== prefix.trim()) {
    const range = content.at(prefix.startsWith(' ') ? 0 : prefix.trimEnd().length, 1);
    return certain(dead(range, 'the space is part of the prefix', content.with(`${prefix.trim()}:*`)));
  }
  const star = bare.slice(0, -2).indexOf('*');
  // A guard against `rm -rf /*` or `rm *` means the star that the model would type.
  const isTyped = content.rule.list !== 'allow' && /^(sudo )?(rm|chmod|chown) .*(?<= |~| \.?)\/?\*$/.test(prefix);
  if (star >= 0 && !isTyped) {
    const starred = prefix.endsWith('*') ? prefix : `${prefix} *`;
    const cure = prefix.endsWith(':*') ? `${prefix}*` : starred;
    return dead(content.at(star, 1), 'before a final ":*" every other "*" is a literal star', content.with(cure));
  }
  if (NEEDS_FILE.test(prefix))
    return dead(suffix, '":*" needs a space or the end of the command after the "/"', content.with(`${prefix}*`));
  if (/\/\/(localhost|127\.0\.0\.1)$/.test(prefix))
    return dead(
      suffix,
      '":*" needs a space or the end of the command here, so it matches no port',
      content.with(`${prefix}:**`),
    );
  return undefined;
}

function slipFault(content: Content, pattern: CommandPattern, bare: string): Fault | undefined {
  const { text } = content;
  const invisible = /[\u00a0\u202f\u200b]/.exec(bare);
  if (invisible) {
    const cure = content.replacing(invisible, invisible[0] === '\u200b' ? '' : ' ');
    return certain(dead(content.at(invisible.index, 1), 'this is a no-break or zero-width space', cure));
  }
  const comma = /,(?<=\*,|^[\w-]+,) ?(?=[\w./])/.exec(bare);
  if (comma && !bare.includes('{')) {
    const cures = text.split(/, ?/).map((each) => content.with(each));
    return dead(content.at(comma.index, 1), 'a rule takes one pattern, so the comma is part of the command', ...cures);
  }
  const joint = pattern.match === 'prefix' ? /(?<=\w:\*) (?=[a-z])/.exec(bare) : undefined;
  if (joint) {
    const cures = text.split(/(?<=:\*) /).map((each) => content.with(each));
    return dead(content.at(joint.index, 1), 'a rule takes one pattern, and only its last ":*" is a wildcard', ...cures);
  }
  const field = content.find(/^command:\s*(?=[^*\s])/);
  if (field)
    return certain(
      dead(field.range, 'the command stands alone in the parentheses', content.replacing(field.match, '')),
    );
  if (pattern.match === 'exact' && text !== text.trim())
    return certain(dead(content.range, 'the spaces around the command are part of it', content.with(text.trim())));
  const middle = /(?<=[\w-]):\*(?=\s|$)/.exec(pattern.match === 'prefix' ? bare.slice(0, -2) : bare);
  const before = text.slice(0, middle?.index);
  if (
    middle &&
    pattern.match === 'wildcard' &&
    !(before.includes(' ') && TASK_RUNNER.test(before)) &&
    !/(\/\/|[@.])\S*$/.test(before.slice(-500))
  ) {
    const after = text.slice(middle.index + 2).trimEnd();
    return dead(
      content.at(middle.index, 2),
      'only at the very end is ":*" a wildcard; here it needs a literal colon',
      content.with(after ? `${before} *${after}` : `${before}:*`),
    );
  }
  const colon = /:(?<=^[\w-]{2,}:)(?!\*$|\/\/) ?/.exec(text);
  return colon
    ? dead(content.at(colon.index, 1), "the colon is read as part of the program's name", content.replacing(colon, ' '))
    : undefined;
}

function regexFault(content: Content, bare: string): Fault | undefined {
  const choice = /(?<![$<>(])\(([\w .:-]+(?:\|[\w.:-][\w .:-]*)+)\)|(?<= )\{([\w-]+(?:,[\w-]+)+)\}(?= |:\*$|$)/.exec(
    bare,
  );
  if (choice && !(choice[2] && /^(mkdir|touch|rm|ls|cp|echo|for)\b/.test(bare)) && !/ \|/.test(choice[0])) {
    const cures = (choice[1] ?? choice[2] ?? '').split(/[|,]/).map((each) => content.replacing(choice, each));
    return certain(
      dead(content.at(choice.index, choice[0].length), 'a rule has no alternatives, so this is literal text', ...cures),
    );
  }
  const regex = /^\^|(?<= )\.\*(?= |$)/.exec(bare);
  if (!regex || (regex[0] !== '^' && TAKES_DOT_FILES.test(bare))) return undefined;
  const cure = content.text.replace(/^\^|\$$/g, '').replaceAll('.*', '*');
  return dead(
    content.at(regex.index, regex[0].length),
    'a rule is no regular expression, so this is literal text',
    content.with(cure),
  );
}

/** Rules meet one command at a time, without its redirections. */
function spanFault(content: Content, pattern: CommandPattern, bare: string): Fault | undefined {
  const { list } = content.rule;
  const keyword = /^(do|done|then|else|elif|fi|esac|for|while|until|if)(?=\s|:\*$|$)/.exec(bare);
  const isWholeLoop =
    pattern.match !== 'wildcard' && /[;\s](done|fi)\b/.test(bare) && /^(for|while|until|if)$/.test(keyword?.[0] ?? '');
  if (keyword && !isWholeLoop && list === 'allow')
    return dead(
      content.at(0, keyword[0].length),
      `rules meet the commands inside a loop or an if, never its "${keyword[0]}"`,
    );
  const operator = /&&|\|\||[;|]|\d?>>?/.exec(bare);
  if (!operator || (pattern.match === 'exact' && (list === 'deny' || !bare.includes('|')) && list !== 'ask'))
    return undefined;
  const { commands, constructs, variables, problems } = parseShell(pattern.text);
  // A line that cannot be taken apart is compared whole.
  if (problems.length + constructs.length + variables.length > 0) return undefined;
  const range = content.at(operator.index, operator[0].length);
  const isPipeline = commands.some(({ joinedBy }) => joinedBy === '|');
  if (isPipeline && list === 'deny') return undefined;
  if (commands.length > 1 && (isPipeline || pattern.match === 'wildcard' || list === 'ask')) {
    const pieces = commands.map(({ range: { start, end } }) => pattern.text.slice(start, end));
    if (pattern.match === 'prefix') pieces.push(`${pieces.pop()}:*`);
    const cures =
      list === 'allow' && !pieces.some((piece) => /^\*|[<>]/.test(piece))
        ? pieces.map((piece) => content.with(piece))
        : [];
    return dead(range, 'the line is split into its commands, and each is matched alone', ...cures);
  }
  if (pattern.match !== 'wildcard' || !commands.some(({ redirects }) => redirects.length > 0)) return undefined;
  const cure = /^([^>]*?) \d?>(&\d| ?\/dev\/null)$/.exec(content.text)?.[1];
  return dead(
    range,
    'redirections are removed before a wildcard is matched; Edit rules govern "> file"',
    ...(cure && list === 'allow' ? [content.with(cure)] : []),
  );
}

export function commandFault(content: Content, pattern: CommandPattern): Fault | undefined {
  if (
    /^\w[\w .=/-]*\w(:\*| ?\*)?$/.test(content.text) &&
    !/^(do|done|then|else|elif|fi|esac|for|while|until|if)\b/.test(content.text)
  )
    return undefined;
  const bare = outsideQuotes(content.text);
  return (
    slipFault(content, pattern, bare) ??
    regexFault(content, bare) ??
    (pattern.match === 'prefix' ? prefixFault(content, bare) : undefined) ??
    spanFault(content, pattern, bare)
  );
}
