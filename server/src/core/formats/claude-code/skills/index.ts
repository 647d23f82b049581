import type { FormatPart } from '../../format';
import { commandToSkill } from './command-to-skill';
import { commandKind, misplacedKind, skillKind } from './kinds';
import { skillReferences } from './references';
import { accidentalPlaceholder } from './rules/accidental-placeholder';
import { argumentOffByOne } from './rules/argument-off-by-one';
import { descriptionCut } from './rules/description-cut';
import { exampleCommandRuns } from './rules/example-command-runs';
import { gluedInlineCommand } from './rules/glued-inline-command';
import { ineffectiveKey } from './rules/ineffective-key';
import { listingOverBudget } from './rules/listing-over-budget';
import { mentionNotFound } from './rules/mention-not-found';
import { missingBundledFile } from './rules/missing-bundled-file';
import { missingDescription } from './rules/missing-description';
import { readmeIsLoaded } from './rules/readme-is-loaded';
import { shadowedName } from './rules/shadowed-name';
import { skillNotLinked } from './rules/skill-not-linked';
import { unbracedFolderVariable } from './rules/unbraced-folder-variable';
import { unfilledPlaceholder } from './rules/unfilled-placeholder';
import { unknownModel } from './rules/unknown-model';
import { unknownSubagent } from './rules/unknown-subagent';
import { unprintableInlineCommand } from './rules/unprintable-inline-command';
import { unreachableSkill } from './rules/unreachable-skill';
import { variables } from './variables';

export const skills: FormatPart = {
  kinds: [skillKind, commandKind, misplacedKind],
  rules: [
    unprintableInlineCommand,
    accidentalPlaceholder,
    argumentOffByOne,
    descriptionCut,
    exampleCommandRuns,
    gluedInlineCommand,
    ineffectiveKey,
    listingOverBudget,
    mentionNotFound,
    missingBundledFile,
    missingDescription,
    readmeIsLoaded,
    shadowedName,
    skillNotLinked,
    unbracedFolderVariable,
    unfilledPlaceholder,
    unknownModel,
    unknownSubagent,
    unreachableSkill,
  ],
  assistants: [skillReferences, variables, commandToSkill],
};
