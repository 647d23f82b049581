// Decides a shell line command by command.
import { isAbsolute } from '../../paths';
import type { ShellCommand } from '../../syntax/shell';
import { defaults } from '../defaults';
import { matchesCommand, takesMoreWords } from '../match';
import { type PlacedRule, type Policy, type Ruling, strictest } from '../policy';
import type { CommandPattern, RuleList } from '../rule';
import { checkPaths, type PathObjection, pathOf } from './check-paths';
import { isActiveFind, type Line, readLine } from './line';
import { operandsOf } from './operands';
import { readOnly } from './read-only';
import { allowSpellings, behindXargs, commandText, guardSpellings, unwrapped } from './spellings';

type Outcome = PathObjection;

const FIRST_COMMAND = 'As the first command of a session, a line that sets a variable asks.';
const UNLISTED_FLAG = 'Claude Code accepts a list of flags for this command, and Agentwright knows only part of it.';

function findRule(policy: Policy, list: RuleList, test: (pattern: CommandPattern) => boolean): PlacedRule | undefined {
  return policy.rules.find(
    ({ rule }) =>
      rule.list === list &&
      rule.tool === 'Bash' &&
      rule.state !== 'skipped' &&
      rule.pattern.kind === 'command' &&
      test(rule.pattern),
  );
}

function matching(policy: Policy, list: RuleList, spellings: readonly string[]): PlacedRule | undefined {
  return findRule(policy, list, (pattern) => spellings.some((spelling) => matchesCommand(pattern, spelling)));
}

/** A prefix rule counts as exact for the prefix alone. */
function spelledOut(policy: Policy, list: RuleList, spellings: readonly string[]): PlacedRule | undefined {
  return findRule(policy, list, ({ match, text }) => match !== 'wildcard' && spellings.includes(text));
}

/** The stages of a pipeline are also tried with their redirections. */
function fullText(line: Line, source: string, { range, redirects }: ShellCommand): string[] {
  const isAlone = line.hasPipe || line.commands.length === 1;
  return isAlone && redirects.length > 0 ? [source.slice(range.start, range.end)] : [];
}

class LineJudge {
  private readonly line: Line;
  /** Where the next command runs. */
  private folder: string;
  private moves = 0;
  private hasMovedRelatively = false;

  constructor(
    private readonly policy: Policy,
    private readonly source: string,
  ) {
    this.line = readLine(source, policy.isInline);
    this.folder = policy.folders.start;
  }

  judge(): (Outcome & { call: string })[] {
    const { line, policy } = this;
    const whole = (outcome: Outcome): (Outcome & { call: string })[] => [{ call: `Bash(${line.text})`, ...outcome }];
    const parts = line.commands.map((command) => ({
      call: `Bash(${commandText(this.source, command) || this.source.slice(command.range.start, command.range.end).trim()})`,
      ...this.command(command),
    }));
    if (strictest(parts) === 'deny') return parts;
    if (parts.length === 0 && policy.isInline && !line.opaque)
      return whole({ decision: 'allow', reason: 'it runs no program' });
    const obstacle = line.opaque ?? line.grouped ?? (parts.length === 0 ? 'it holds no command' : undefined);
    // Wildcards see the whole line only where Claude Code fails to approve it piece by piece.
    const isAsked = parts.some(({ by }) => by?.rule.list === 'ask');
    const seesWhole = line.opaque || (line.hasPipe && strictest(parts) === 'ask' && !isAsked);
    const denied = (seesWhole ? matching : spelledOut)(policy, 'deny', [line.text]);
    if (denied) return whole({ decision: 'deny', by: denied });
    if (isAsked) return parts;
    const exact = line.grouped || (line.hasPipe && !line.opaque) ? undefined : spelledOut(policy, 'allow', [line.text]);
    const isHeld = parts.some((part) => part.decision === 'ask' && !part.lacksRule);
    if (exact && (line.opaque || (!isHeld && strictest(parts) === 'ask')))
      return whole({ decision: 'allow', by: exact });
    if (!obstacle && line.setsVariable && strictest(parts) === 'allow')
      return parts.map((part, index) => (index === 0 ? { ...part, doubt: FIRST_COMMAND } : part));
    if (!obstacle || parts.some((part) => part.holdsUnderBareRule)) return parts;
    // Oddly, a background command that narrower rules approve asks even under bare `Bash`.
    const holdsUnderBareRule = line.hasBackground && !line.opaque && strictest(parts) === 'allow';
    return whole({
      decision: 'ask',
      holdsUnderBareRule,
      reason: `no prefix or wildcard rule approves this line: ${obstacle}`,
    });
  }

  private command(command: ShellCommand): Outcome {
    const { policy, line, source } = this;
    const guarded = guardSpellings(source, command);
    const spelt = [...guarded, ...fullText(line, source, command)];
    // The one exception to the order of the lists: rules that spell the command out are tried before wildcards.
    const exactAsk = spelledOut(policy, 'ask', spelt);
    const isExcepted = exactAsk && !line.opaque && !line.grouped;
    const denied = spelledOut(policy, 'deny', spelt) ?? (isExcepted ? undefined : matching(policy, 'deny', guarded));
    if (denied) return { decision: 'deny', by: denied };
    const objection = line.opaque && !isActiveFind(command) ? undefined : this.paths(command);
    if (objection?.decision === 'deny') return objection;
    const asked = exactAsk ?? matching(policy, 'ask', guarded);
    if (asked) return { decision: 'ask', by: asked };
    return objection ?? this.approval(command);
  }

  private paths(command: ShellCommand): Outcome | undefined {
    const { policy } = this;
    const [program = '', ...args] = unwrapped(command.words).map(({ value }) => value);
    const operands = operandsOf(command);
    const ask = (reason: string): Outcome => ({ decision: 'ask', reason });
    let objection = checkPaths(policy, program, operands, this.folder);
    if (/^(cp|mv)$/.test(program) && args.some((arg) => arg.startsWith('-')) && objection?.decision !== 'deny')
      objection = ask(`the flags of ${program} can change what it writes`);
    if (this.moves > 0 && operands.some(({ access }) => access.includes('write')))
      objection ??= ask('it changes files after cd');
    const guardsReads = ({ rule }: PlacedRule): boolean =>
      rule.list === 'deny' && rule.tool === 'Read' && rule.pattern.kind === 'path';
    if (
      this.hasMovedRelatively &&
      operands.some(({ word }) => !isAbsolute(word.value)) &&
      policy.rules.some(guardsReads)
    )
      objection ??= ask('after cd, what it reads cannot be checked against the Read deny rules');
    if (program !== 'cd' || !operands[0]) return objection;
    const target = pathOf(operands[0], this.folder, policy.folders.home);
    if (target === this.folder) return objection;
    this.folder = target;
    this.hasMovedRelatively = !isAbsolute(operands[0].word.value);
    if (this.moves++ > 0) objection ??= ask('the line changes folder more than once');
    if (this.line.commands.some(({ words }) => unwrapped(words)[0]?.value === 'git'))
      objection ??= ask('git would run in another folder, whose hooks may differ');
    return objection;
  }

  private approval(command: ShellCommand): Outcome {
    const { policy, line, source } = this;
    const program = unwrapped(command.words)[0]?.value;
    if (program === undefined && command.assignments.every(({ name }) => !/^(PATH|IFS|LD_\w+|BASH_ENV)$/.test(name)))
      return { decision: 'allow', reason: 'it runs no program' };
    const spellings = allowSpellings(source, command);
    const exact = spelledOut(policy, 'allow', [...spellings, ...fullText(line, source, command)]);
    if (exact) return { decision: 'allow', by: exact };
    const kind = readOnly(command, policy.isInline);
    const started = spellings.flatMap((spelling) => behindXargs(spelling) ?? []);
    const by = findRule(
      policy,
      'allow',
      (pattern) =>
        pattern.match !== 'exact' &&
        [...spellings, ...(takesMoreWords(pattern) ? started : [])].some((each) => matchesCommand(pattern, each)),
    );
    if (by) return { decision: 'allow', by };
    if (kind === 'yes' && !line.ornament) return { decision: 'allow', reason: 'it is read-only' };
    if (this.isAcceptedEdit(command)) return { decision: 'allow', reason: 'acceptEdits mode allows it' };
    if (kind === 'yes')
      return {
        decision: 'ask',
        reason: `even ${program} needs a rule in a line with ${line.ornament}`,
        lacksRule: true,
        isReadOnly: true,
      };
    const doubt = kind === 'unlisted-flag' && !line.ornament ? UNLISTED_FLAG : undefined;
    return { decision: 'ask', reason: 'no rule allows it', doubt, lacksRule: true };
  }

  private isAcceptedEdit({ assignments, words }: ShellCommand): boolean {
    const [program = '', ...args] = unwrapped(words).map(({ value }) => value);
    if (this.policy.mode !== 'acceptEdits' || assignments.length > 0) return false;
    return (
      defaults('editCommands').includes(program) && (program !== 'sed' || args.some((arg) => arg.startsWith('s/')))
    );
  }
}

/** `bareRule` is an allow rule for all of Bash, which lifts every prompt but those of ask rules and protected paths. */
export function decideLine(policy: Policy, text: string, bareRule: PlacedRule | undefined): Ruling[] {
  return new LineJudge(policy, text).judge().map(({ holdsUnderBareRule, ...part }) => {
    const isLifted = bareRule && part.decision !== 'deny' && !part.by && !holdsUnderBareRule;
    return isLifted ? { call: part.call, decision: 'allow', by: bareRule } : part;
  });
}
