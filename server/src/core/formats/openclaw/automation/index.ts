import type { FormatPart } from '../../format';
import { scheduleAssistant } from './assistant';
import { configKind, jobsKind } from './kinds';
import { allowConflict } from './rules/openclaw-allow-conflict';
import { invalidSchedule } from './rules/openclaw-invalid-schedule';
import { jobSession } from './rules/openclaw-job-session';
import { misspeltTool } from './rules/openclaw-misspelt-tool';

/** Scheduled jobs and the tool policy. */
export const automation: FormatPart = {
  kinds: [configKind, jobsKind],
  rules: [allowConflict, invalidSchedule, jobSession, misspeltTool],
  assistants: [scheduleAssistant],
};
