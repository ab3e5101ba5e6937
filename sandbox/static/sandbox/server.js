// Talks to the server, one action at a time and in the order asked.

const RETRIES = 3;
const RETRY_DELAY = 2000;
const TIMEOUT = 30000;

// `message` is empty unless the server gave its reason.
export class Failure extends Error {
  constructor(message, isUnreachable = false) {
    super(message);
    this.isUnreachable = isUnreachable;
  }
}

export async function post(url, fields, retries = RETRIES) {
  let response;
  try {
    response = await postToServer(url, {
      headers: { Accept: "application/json" },
      body: new URLSearchParams(fields),
      signal: AbortSignal.timeout(TIMEOUT),
    });
  } catch {
    throw new Failure("", true);
  }
  // A request refused for its pace changed nothing, so it is safe to repeat.
  if (response.status === 429 && retries) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    return post(url, fields, retries - 1);
  }
  const body = await response.json().catch(() => null);
  if (!response.ok || !body) throw new Failure(body?.refusal ?? "");
  return body;
}

let last = Promise.resolve();

export function inTurn(task) {
  const result = last.then(task);
  last = result.catch(() => {});
  return result;
}
