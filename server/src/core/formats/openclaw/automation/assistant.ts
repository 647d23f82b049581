import type { Assistant } from '../../../features/assistant';
import { escapeMarkdown } from '../../../features/markup';
import type { AgentFile } from '../../../project/agent-file';
import { type DataNode, locate, nodeAt } from '../../../syntax/tree';
import { span, touches } from '../../../text';
import { JOBS_KIND, jobsOf } from './kinds';
import { scheduleInWords } from './schedule';

function schedulesOf(file: AgentFile): DataNode[] {
  return jobsOf(file).flatMap((job) => nodeAt(job, 'schedule') ?? []);
}

export const scheduleAssistant: Assistant = {
  kinds: [JOBS_KIND],
  hover(file, offset) {
    const schedule = schedulesOf(file).find((each) => touches(each, offset));
    const found = locate(schedule, offset);
    const words = schedule && found && !found.onKey ? scheduleInWords(schedule) : undefined;
    return words && found
      ? { range: span(found.node.start, found.node.end), markdown: escapeMarkdown(words) }
      : undefined;
  },
  inlays(file) {
    return schedulesOf(file).flatMap((schedule) => {
      const label = scheduleInWords(schedule);
      return label ? [{ offset: schedule.end, label }] : [];
    });
  },
};
