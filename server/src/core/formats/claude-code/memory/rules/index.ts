import type { Rule } from '../../../../rules/rule';
import { agentsMdHidden } from './agents-md-hidden';
import { excludeNeverMatches } from './exclude-never-matches';
import { importChainBroken } from './import-chain-broken';
import { importCycle } from './import-cycle';
import { importEscapesPaths } from './import-escapes-paths';
import { importInHtml } from './import-in-html';
import { importMalformed } from './import-malformed';
import { importMissing } from './import-missing';
import { importNotAFile } from './import-not-a-file';
import { importOutsideProject } from './import-outside-project';
import { importOverridesPaths } from './import-overrides-paths';
import { importTooDeep } from './import-too-deep';
import { importTrailingPunctuation } from './import-trailing-punctuation';
import { importUnsupportedType } from './import-unsupported-type';
import { importWrongBase } from './import-wrong-base';
import { pathsIgnored } from './paths-ignored';
import { pathsLost } from './paths-lost';
import { pathsNeverMatch } from './paths-never-match';
import { textTakenForFrontmatter } from './text-taken-for-frontmatter';

export const rules: Rule[] = [
  agentsMdHidden,
  excludeNeverMatches,
  importChainBroken,
  importCycle,
  importEscapesPaths,
  importUnsupportedType,
  importNotAFile,
  importInHtml,
  importMissing,
  importOutsideProject,
  importOverridesPaths,
  importMalformed,
  importTooDeep,
  importTrailingPunctuation,
  importWrongBase,
  pathsIgnored,
  pathsLost,
  pathsNeverMatch,
  textTakenForFrontmatter,
];
