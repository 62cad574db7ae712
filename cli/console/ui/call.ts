/** Calls the console's server, and throws its refusal. */
export async function call<Reply>(path: string, body?: object): Promise<Reply> {
  const posting = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${path}`, posting).catch(() => {
    throw new Error('The console has been stopped. Start it again with "npx skidpad console".');
  });
  const reply: unknown = await response.json();
  if (!response.ok) throw new Error((reply as { error: string }).error);
  return reply as Reply;
}

export function reportOf(runId: string): string {
  return `runs/${encodeURIComponent(runId)}/report/index.html`;
}
