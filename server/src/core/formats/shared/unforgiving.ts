import type { Data } from '../../syntax/tree';
import { BOM, lineAround } from '../../text';

/** For a runtime that hands a file to its parser as it is: a byte-order mark fails, and so does JSON without a value. */
export function unforgiving(text: string, data: Data): Data {
  const isEmpty = data.syntax === 'json' && !data.root && data.problems.length === 0;
  const message = text.startsWith(BOM) ? 'it starts with a byte-order mark' : isEmpty && 'it is empty';
  return message
    ? { ...data, problems: [{ range: lineAround(text, 0), code: 'syntax', message }, ...data.problems] }
    : data;
}
