import type { FormatPart } from '../../format';
import { importAssistant } from './import-assistant';
import { kinds } from './kinds';
import { pathsAssistant } from './paths-assistant';
import { refactoringAssistant } from './refactorings';
import { rules } from './rules';

export const memory: FormatPart = { kinds, rules, assistants: [importAssistant, pathsAssistant, refactoringAssistant] };
