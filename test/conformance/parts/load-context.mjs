// Each file holds one MARKnn word, so a request shows which files it carries and in what order.
import { memoryLayout } from '../generators/memory-layouts.mjs';
import { observeRequests } from '../probes/claude-code/requests.mjs';
import { agentwright, casesOf } from '../support/agentwright.mjs';
import { judgeEach, unless } from '../support/cases.mjs';
import { textOf } from '../support/text.mjs';

function filesSent(request, files) {
  if (!request) throw new Error('Claude Code sent no request.');
  const marks = [...new Set(textOf(request.messages).match(/MARK\d\d/g))];
  return marks.map((mark) => Object.keys(files).find((name) => files[name].includes(mark)));
}

const compare = (when, sent, expected) =>
  unless(sent.join() === expected.join(), `${when} it sends [${sent}], not [${expected}]`);

export function loadContext(_, { only }) {
  return judgeEach(casesOf('load-context', only), async (box, { files, loaded, probe }) => {
    const { requests } = await observeRequests(box, probe);
    return compare('at start-up', filesSent(requests[0], files), loaded);
  });
}

export function nestedContext(_, { count = 30, seed }) {
  const layouts = Array.from({ length: count }, (_, index) => ({
    id: `seed ${seed + index}`,
    ...memoryLayout(seed + index),
  }));
  return judgeEach(layouts, async (box, { files, source }) => {
    const { loaded } = await agentwright(box, 'context', box.locate(source));
    const nameOf = ({ file }) => Object.keys(files).find((name) => box.locate(name) === box.locate(file, box.cwd));
    const listed = (trigger) => loaded.filter((entry) => entry.trigger === trigger).map(nameOf);
    const { requests } = await observeRequests(box, {
      steps: [{ name: 'Read', input: { file_path: box.locate(source) } }],
    });
    const [before, after] = [filesSent(requests[0], files), filesSent(requests[1], files)];
    return [
      ...compare('at start-up', before, listed('start')),
      ...compare(
        `after reading ${source}`,
        after.filter((name) => !before.includes(name)),
        listed('file'),
      ),
    ];
  });
}
