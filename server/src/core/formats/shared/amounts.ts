import type { Range } from '../../text';

const AMOUNT_AFTER =
  /^(?:\s?(?:per|each|costs?|million|billion|USD|dollars?|an? (?:month|year|day|hour))\b|\/(?:mo|month|yr|year|day|hr|hour|user|seat|GB|M|1[kKM])\b|\+|\s?[-–]\s?\$?\d\d|[-–]\$?\d)/;
const AMOUNT_BEFORE =
  /(?:\b(?:costs?|price[ds]?|pay|budget|spend|saves?|worth|under|over|fee)\b[\s:=]*(?:of |at |is )?|~|\d[-–])$/i;

/** Whether the words around a `$N` make it a price. */
export function isAmount(text: string, { start, end }: Range): boolean {
  return AMOUNT_AFTER.test(text.slice(end, end + 20)) || AMOUNT_BEFORE.test(text.slice(Math.max(0, start - 20), start));
}
