// `#Symbol` imports find a declaration by the shape of its first line, not by parsing.

/** For each keyword, what has to follow the name on that line. */
const TAILS: Record<string, RegExp> = {
  interface: /^(?:extends\s[^{]+)?\{/,
  type: /^(?:<[^>]+>\s*)?=/,
  function: /^(?:<[^>]+>\s*)?\(/,
  class: /^(?:(?:extends|implements)\s[^{]+)?\{/,
  const: /^(?::[^=]+)?=/,
  let: /^(?::[^=]+)?=/,
  var: /^(?::[^=]+)?=/,
  enum: /^\{/,
};

const DECLARATION =
  /^[ \t]*(?:export[ \t]+)?((?:default|declare)[ \t]+)?(?:async[ \t]+|abstract[ \t]+)?(interface|type|function|class|const|let|var|enum)[ \t]+([A-Za-z_$][\w$]*)[ \t]*(.*)/gm;

export interface DeclaredSymbol {
  name: string;
  line: string;
  /** False for a form that the patterns miss, such as a default export or a generic class. */
  isImportable: boolean;
}

export function symbolsIn(text: string): DeclaredSymbol[] {
  return [...text.matchAll(DECLARATION)].map(([line, modifier, keyword = '', name = '', tail = '']) => ({
    name,
    line: line.trim(),
    isImportable: !modifier && TAILS[keyword]?.test(tail) === true,
  }));
}
