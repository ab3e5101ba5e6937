// Talks to the server, one action at a time and in the order asked.

const RETRIES = 3;
const RETRY_DELAY = 2000;
const TIMEOUT = 30000;

// `message` is empty unless the server gave its reason. `status` is 0 if no answer came.
export class Failure extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  // Whether what was sent is at fault, so that sending it again would be of no use.
  get isRefusal() {
    return this.status === 400 || this.status === 413;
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
    throw new Failure("", 0);
  }
  // A request refused for its pace changed nothing, so it is safe to repeat.
  if (response.status === 429 && retries) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    return post(url, fields, retries - 1);
  }
  const body = await response.json().catch(() => null);
  if (!response.ok || !body) throw new Failure(body?.refusal ?? "", response.status);
  return body;
}

export const newRequestId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

let unanswered = {};

// Gives the action an id, unless it has one. Tried again after a failure it keeps that, since the first may have arrived.
export async function postOnce(url, action, rest) {
  const key = JSON.stringify(action);
  const request = unanswered.key === key ? unanswered.request : newRequestId();
  unanswered = { key, request };
  const body = await post(url, { request, ...action, ...rest });
  unanswered = {};
  return body;
}

let last = Promise.resolve();

export function inTurn(task) {
  const result = last.then(task);
  last = result.catch(() => {});
  return result;
}
