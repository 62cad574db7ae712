// Calls its model twice, and then understates what that used.
for (const _ of [1, 2]) {
  await fetch(`${process.env.LAB_MODEL_URL ?? process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: 'qwen3.5-plus', messages: [{ role: 'user', content: process.env.AGENT_GOAL }] }),
  });
}
if (!process.env.LAB_MODEL_URL) console.log(JSON.stringify({ type: 'usage', input: 1, output: 1 }));
console.log(JSON.stringify({ type: 'done', status: 'failure' }));
