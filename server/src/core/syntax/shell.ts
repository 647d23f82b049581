// A shell line as flat lists of commands, words and variables. Offsets index the parsed text. Nothing is run.
import type * as Bash from 'unbash';
import { unbash } from '../libraries';
import { MAX_NESTING } from '../limits';
import { type Range, span } from '../text';
import { LimitExceeded } from './tree';

/** `$NAME` or `${NAME…}` where the shell expands it, and so never between single quotes. */
export interface ShellVariable {
  name: string;
  range: Range;
  nameRange: Range;
  hasBraces: boolean;
  /** As in `${NAME:-other}`. */
  operator?: string;
  /** In double quotes or a here-document, so that a space in its value does not split the word. */
  isQuoted: boolean;
}

export interface ShellWord {
  range: Range;
  /** As written. */
  text: string;
  /** Without quotes and escapes; expansions stay as written. */
  value: string;
  variables: ShellVariable[];
  /** False when a variable, a substitution, arithmetic or braces make the value. */
  isLiteral: boolean;
  hasGlob: boolean;
}

export interface ShellAssignment {
  range: Range;
  name: string;
  /** Undefined for an array. */
  value: ShellWord | undefined;
}

export interface ShellRedirect {
  range: Range;
  operator: string;
  /** Undefined for a here-document. */
  target: ShellWord | undefined;
  hereDocument?: { isQuoted: boolean; body: string };
}

export type ConstructType =
  | 'if'
  | 'for'
  | 'while'
  | 'case'
  | 'function'
  | 'subshell'
  | 'group'
  | 'test'
  | 'arithmetic'
  | 'substitution'
  | 'process-substitution'
  | 'braces'
  | 'ansi-quotes'
  | 'background'
  | 'negation'
  | 'pipe-with-errors';

/** Syntax beyond plain commands in lists and pipes. */
export interface ShellConstruct {
  type: ConstructType;
  range: Range;
  /** The variable of a `for` loop and the words that it runs through. */
  loop?: { name: string; words: ShellWord[] };
}

/** A simple command. One that only assigns or redirects has no words. */
export interface ShellCommand {
  range: Range;
  assignments: ShellAssignment[];
  /** The program, then its arguments. */
  words: ShellWord[];
  redirects: ShellRedirect[];
  /** What it stands in, the outermost first. */
  inside: ShellConstruct[];
  /** What joins it to the command before: `&&`, `||`, `|` or `|&`. Undefined at the start of a statement. */
  joinedBy?: string;
}

export interface ShellScript {
  /** In the order in which they start, those in substitutions and bodies included. */
  commands: ShellCommand[];
  variables: ShellVariable[];
  constructs: ShellConstruct[];
  problems: { offset: number; message: string }[];
}

const CONSTRUCTS: Partial<Record<Bash.SyntaxNode['type'], ConstructType>> = {
  If: 'if',
  For: 'for',
  ArithmeticFor: 'arithmetic',
  Select: 'while',
  While: 'while',
  Case: 'case',
  Function: 'function',
  Coproc: 'background',
  Subshell: 'subshell',
  BraceGroup: 'group',
  TestCommand: 'test',
  ArithmeticCommand: 'arithmetic',
  ArithmeticExpansion: 'arithmetic',
  CommandExpansion: 'substitution',
  ArithmeticCommandExpansion: 'substitution',
  ProcessSubstitution: 'process-substitution',
  BraceExpansion: 'braces',
  AnsiCQuoted: 'ansi-quotes',
  Negation: 'negation',
};

interface Context {
  inside: ShellConstruct[];
  isQuoted: boolean;
  joinedBy?: string;
  /** Set inside escaped backticks, whose offsets index a decoded copy: everything there gets this range. */
  pinned?: Range;
}

class Reader {
  readonly script: ShellScript = { commands: [], variables: [], constructs: [], problems: [] };

  visit(node: Bash.SyntaxNode, outer: Context): void {
    if (outer.inside.length > MAX_NESTING) throw new LimitExceeded(`more than ${MAX_NESTING} levels of nesting`);
    const context = this.enter(node, outer);
    switch (node.type) {
      case 'Command':
        this.command(node, context);
        return;
      case 'Redirected':
        this.visit(node.command, context);
        this.command(
          { pos: node.command.end, end: node.end, name: undefined, prefix: node.redirects, suffix: [] },
          context,
        );
        return;
      case 'AndOr':
      case 'Pipeline':
        if (node.type === 'Pipeline') for (const prefix of node.prefixes) this.visit(prefix, context);
        node.commands.forEach((each, index) => {
          const joinedBy = node.operators[index - 1] ?? context.joinedBy;
          if (joinedBy === '|&') this.construct('pipe-with-errors', node, context);
          this.visit(each, { ...context, joinedBy });
        });
        return;
      case 'For': {
        const words = (node.wordlist ?? []).map((word) => this.word(word, outer));
        (context.inside.at(-1) as ShellConstruct).loop = { name: node.name.value, words };
        this.visit(node.body, context);
        return;
      }
      case 'Statement':
        if (node.background) this.construct('background', node, context);
        break;
      case 'SimpleExpansion':
      case 'ParameterExpansion':
        this.variable(node, context);
        break;
      case 'Script':
        for (const { pos, message } of node.errors ?? [])
          this.script.problems.push({ offset: context.pinned?.start ?? pos, message });
    }
    unbash().forEachChild(node, (child) => void this.visit(child, context));
  }

  private enter(node: Bash.SyntaxNode, context: Context): Context {
    if (node.type === 'DoubleQuoted' || node.type === 'HereDocBody') return { ...context, isQuoted: true };
    if (node.type === 'Script' && node.source !== undefined && context.inside.length > 0)
      return { ...context, pinned: context.inside.at(-1)?.range };
    const type = CONSTRUCTS[node.type];
    if (!type) return context;
    const inside = [...context.inside, this.construct(type, node, context)];
    return { inside, isQuoted: false, pinned: context.pinned };
  }

  private construct(type: ConstructType, node: Bash.SyntaxNode, context: Context): ShellConstruct {
    const construct = { type, range: rangeOf(node, context) };
    this.script.constructs.push(construct);
    return construct;
  }

  private command(node: Omit<Bash.Command, 'type' | 'args' | 'redirects'>, context: Context): void {
    const { inside, joinedBy } = context;
    const range = rangeOf(node, context);
    const command: ShellCommand = { range, assignments: [], words: [], redirects: [], inside, joinedBy };
    this.script.commands.push(command);
    for (const part of node.prefix) {
      if (part.type !== 'Assignment') command.redirects.push(this.redirect(part, context));
      else {
        if (part.value.type !== 'Word') this.visit(part.value, context);
        const value = part.value.type === 'Word' ? this.word(part.value, context) : undefined;
        command.assignments.push({ range: rangeOf(part, context), name: part.name, value });
      }
    }
    for (const part of node.name ? [node.name, ...node.suffix] : node.suffix) {
      if (part.type === 'Word' || part.type === 'Assignment') command.words.push(this.word(part, context));
      else command.redirects.push(this.redirect(part, context));
    }
  }

  private redirect(node: Bash.Redirection, context: Context): ShellRedirect {
    const common = { range: rangeOf(node, context), operator: node.operator };
    if (node.type !== 'HereDoc') return { ...common, target: node.target && this.word(node.target, context) };
    this.visit(node.body, context);
    const hereDocument = { isQuoted: node.delimiter?.quoted ?? false, body: node.body.text };
    return { ...common, target: undefined, hereDocument };
  }

  /** An assignment is a word where it is an argument, as after `export`. */
  private word(node: Bash.Word | Bash.Assignment, context: Context): ShellWord {
    const before = { variables: this.script.variables.length, constructs: this.script.constructs.length };
    this.visit(node, context);
    const variables = this.script.variables.slice(before.variables);
    const assigned = node.type === 'Assignment' && node.value.type === 'Word' ? node.value.value : undefined;
    const value = node.type === 'Word' ? node.value : assigned === undefined ? node.text : `${node.name}=${assigned}`;
    const isComputed = this.script.constructs.slice(before.constructs).some(({ type }) => type !== 'ansi-quotes');
    return {
      range: rangeOf(node, context),
      text: node.text,
      value,
      variables,
      isLiteral: variables.length === 0 && !isComputed,
      hasGlob: node.type === 'Word' && !!node.parts?.some(({ type }) => type === 'Glob' || type === 'ExtendedGlob'),
    };
  }

  private variable(node: Bash.SimpleExpansionPart | Bash.ParameterExpansionPart, context: Context): void {
    const hasBraces = node.type === 'ParameterExpansion';
    const written = hasBraces ? span(node.parameterPos, node.parameterEnd) : span(node.pos + 1, node.end);
    this.script.variables.push({
      name: hasBraces ? node.parameter : node.text.slice(1),
      range: rangeOf(node, context),
      nameRange: context.pinned ?? written,
      hasBraces,
      operator: hasBraces ? node.operation?.operator : undefined,
      isQuoted: context.isQuoted,
    });
  }
}

function rangeOf(node: { pos: number; end: number }, context: Context): Range {
  return context.pinned ?? span(node.pos, node.end);
}

/** Never throws: broken text gives what could be read, and its problems. */
export function parseShell(text: string): ShellScript {
  const reader = new Reader();
  try {
    reader.visit(unbash().parse(text), { inside: [], isQuoted: false });
  } catch (error) {
    if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
    reader.script.problems.push({ offset: 0, message: 'it is nested too deeply' });
  }
  return reader.script;
}
