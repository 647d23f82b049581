// The part of the Messages API that Claude Code needs to hold a conversation.
export const MESSAGES = /^\/v1\/messages(\?|$)/;

export const environmentFor = (url) => ({
  ANTHROPIC_API_KEY: 'dummy',
  ANTHROPIC_BASE_URL: url,
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
});

let sent = 0;

function eventsOf(block, index) {
  const [empty, delta] =
    block.type === 'text'
      ? [{ text: '' }, { type: 'text_delta', text: block.text }]
      : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
  return [
    { type: 'content_block_start', index, content_block: { ...block, ...empty } },
    { type: 'content_block_delta', index, delta },
    { type: 'content_block_stop', index },
  ];
}

/** The mock's answer to a request: a message of `text` and `tool_use` blocks. */
export function messageOf(request, blocks) {
  const stop_reason = blocks.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn';
  const usage = { input_tokens: 10, output_tokens: 1 };
  const message = { id: `msg_${sent++}`, type: 'message', role: 'assistant', model: request.model, usage };
  if (!request.stream) return { json: { ...message, content: blocks, stop_reason } };
  return {
    events: [
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      ...blocks.flatMap(eventsOf),
      { type: 'message_delta', delta: { stop_reason }, usage },
      { type: 'message_stop' },
    ],
  };
}
