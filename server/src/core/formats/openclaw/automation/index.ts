import type { FormatPart } from '../../format';
import { scheduleAssistant } from './assistant';
import { configKind, jobsKind } from './kinds';
import { openclawAllowConflict } from './rules/openclaw-allow-conflict';
import { openclawInvalidSchedule } from './rules/openclaw-invalid-schedule';
import { openclawMisspeltTool } from './rules/openclaw-misspelt-tool';
import { openclawWrongJobSession } from './rules/openclaw-wrong-job-session';

/** Scheduled jobs and the tool policy. */
export const automation: FormatPart = {
  kinds: [configKind, jobsKind],
  rules: [openclawAllowConflict, openclawInvalidSchedule, openclawWrongJobSession, openclawMisspeltTool],
  assistants: [scheduleAssistant],
};
