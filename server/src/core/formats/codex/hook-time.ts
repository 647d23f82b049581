/** The seconds to which Codex cuts the timeout of an event's hooks, where it does. */
export function longestTimeout(event: string): number | undefined {
  return event === 'SessionEnd' || event === 'Interrupt' ? 3 : undefined;
}
