// Tells literal credentials from the placeholders, variables and plain settings that stand in the same places.
import { type Range, span } from './text';

/** Offsets are into the text that was examined. */
export interface Secret extends Range {
  /** For a message, such as "a GitHub token". It never holds any of the value. */
  what: string;
}

/** Credentials that announce themselves. A marker spares a slow pattern the texts that lack it. */
const ISSUED: readonly (readonly [what: string, pattern: RegExp, marker?: RegExp])[] = [
  ['an API key', /(?<![\w-])sk-[\w-]{20,}/g],
  [
    'an API key',
    /(?<![\w-])(?:[sr]k_(?:live|test)_|xai-|gsk_|pplx-|lin_api_|sbp_|ntn_|hf_|npm_)[A-Za-z0-9]{24,}/g,
    /[_-][A-Za-z0-9]{24}/,
  ],
  ['a GitHub token', /(?<![\w-])(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})/g],
  ['a GitLab token', /(?<![\w-])glpat-[\w-]{20,}/g],
  ['a Slack token', /(?<![\w-])xox[abprs]-[A-Za-z0-9-]{20,}/g],
  ['an AWS access key', /(?<![\w-])A[KS]IA[A-Z0-9]{16}\b/g],
  ['a Google API key', /(?<![\w-])AIza[\w-]{35}/g],
  [
    'a private key',
    /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s{1,2})[A-Za-z0-9+/][A-Za-z0-9+/=\s]{40,}/g,
    /PRIVATE KEY/,
  ],
];

const SECRET_NAME =
  /(?:api|access|secret|private|role|auth|license)_?key$|(?:token|secret|password|passwd)$|(?:^|_)(?:pat|pass|authorization)$/;
const PUBLIC_NAME = /public|publishable|anon|(?:^|_)(?:page|next)_/;
const PLACEHOLDER =
  /your|example|sample|dummy|fake|placeholder|change.?(?:me|this)|replace|redacted|\.{3}|xxxx|12345|abcde|(.)\1{5}/i;
const URL_PASSWORD = /:\/\/[^\s:/@]{0,100}:([^\s/@]{1,200})@([\w.-]+)/dg;
const LOCAL_HOST =
  /^(?:[^.]+|127\.[\d.]+|0\.0\.0\.0|.*\.(?:local|localhost|internal|test|example)|(?:.*\.)?example\.\w+)$/i;
/** It starts at the word that ends a secret's name: starting at every word of a text costs ten times as much. */
const ASSIGNMENT =
  /(?:key|token|secret|pass(?:word|wd)?|pat|authorization)(?<=(?<![\w-])([\w-]{3,60}))(?:\\?["'])?(?:=|: ?| )(?:\\?["'])?(?:(?:Bearer|Basic|token) )?(?=([\w+/.~!@#%^-]{8,}={0,2})(?![^\s"'\\&;,:)]))/dgi;

const SWITCH = /\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z](?![a-z]{2})/g;

/** Generated text switches between digits, capitals and small letters far more often than words do. */
function looksGenerated(value: string, shortest: number): boolean {
  if (value.length < shortest || PLACEHOLDER.test(value)) return false;
  const switches = value.match(SWITCH)?.length ?? 0;
  return switches >= Math.max(3, Math.min(value.length / 12, 6));
}

/** Whether a variable, header or flag with this name usually holds a credential. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[-. ]/g, '_')
    .toLowerCase();
  return SECRET_NAME.test(words) && !PUBLIC_NAME.test(words);
}

function isNamedSecret(name: string, value: string): boolean {
  const isPathOrVariable = /^(?:[~.]{0,2}\/[\w.-]+\/|[A-Z\d]+(?:_[A-Z\d]+)+$|%\w+%$)/.test(value);
  return isSecretName(name) && !isPathOrVariable && looksGenerated(value, /pass/i.test(name) ? 8 : 16);
}

function groupRange([start, end]: [number, number] = [0, 0]): Range {
  return span(start, end);
}

/** The secrets in free text, such as a command line or a URL, in order. */
export function secretsIn(text: string): Secret[] {
  // Most text has no trace of anything generated.
  if (text.length < 16 || (text.search(SWITCH) < 0 && !text.includes('IA'))) return [];
  const found: Secret[] = [];
  for (const [what, pattern, marker] of ISSUED) {
    if (marker && !marker.test(text)) continue;
    for (const { 0: token, index } of text.matchAll(pattern)) {
      const isReal = token.length === 20 ? !PLACEHOLDER.test(token) : looksGenerated(token, 20);
      if (isReal) found.push({ ...span(index, index + token.length), what });
    }
  }
  for (const { 1: password = '', 2: host = '', indices } of text.matchAll(URL_PASSWORD)) {
    if (/[$<{*[]/.test(password) || LOCAL_HOST.test(host) || !looksGenerated(password, 8)) continue;
    found.push({ ...groupRange(indices?.[1]), what: 'a password' });
  }
  for (const { 1: name = '', 2: value = '', indices } of text.matchAll(ASSIGNMENT)) {
    if (!isNamedSecret(name, value)) continue;
    found.push({
      ...groupRange(indices?.[2]),
      what: /pass/i.test(name) ? 'a password' : 'a credential',
    });
  }
  found.sort((a, b) => a.start - b.start);
  return found.filter((secret, index) => secret.start >= (found[index - 1]?.end ?? 0));
}

/** It starts at the mark that ends the issuer's name, which is rarer than that name's first letter. */
const ISSUER = /[-_](?<=(sk-ant|sk-proj|gh[pousr]|github_pat|glpat|xox[abprs]).)[\w-]{20,300}/g;

/** For long prose, where only a token that names its issuer is beyond doubt, and a full search would be slow. */
export function issuedTokensIn(text: string): Secret[] {
  return [...text.matchAll(ISSUER)].flatMap(({ 0: rest, 1: issuer = '', index }) => {
    const start = index - issuer.length;
    const [secret] = /[\w-]/.test(text[start - 1] ?? '') ? [] : secretsIn(issuer + rest);
    return secret ? { ...span(start + secret.start, start + secret.end), what: secret.what } : [];
  });
}

/** The literal secret in the value of a variable, header or option. */
export function secretIn(key: string, value: string): Secret | undefined {
  if (PUBLIC_NAME.test(key.toLowerCase()) && value.startsWith('AIza')) return undefined;
  const [inText] = secretsIn(value);
  if (inText) return inText;
  const bare = /^(?:(?:Bearer|Basic|token) )?([^\s$<>{}]+)$/i.exec(value)?.[1];
  if (!bare || bare.includes('://') || !isNamedSecret(key, bare)) return undefined;
  return { ...span(value.length - bare.length, value.length), what: /pass/i.test(key) ? 'a password' : 'a credential' };
}

/** The text with each secret blanked, for messages and previews. */
export function withoutSecrets(text: string): string {
  return secretsIn(text).reduceRight((rest, { start, end }) => `${rest.slice(0, start)}***${rest.slice(end)}`, text);
}
