const token = document.querySelector("meta[name=token]")?.getAttribute("content") ?? "";

/** Something that the user can mend. */
export class Refusal extends Error {
  /** @param {{error: string, conflict?: boolean, findings?: Finding[]}} answer */
  constructor({ error, conflict, findings }) {
    // A file's name keeps its case.
    super(error.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()));
    this.isConflict = Boolean(conflict);
    this.findings = findings ?? [];
  }
}

/** @param {string} name @param {Record<string, string | number>} [query] */
export const address = (name, query = {}) =>
  `/api/${name}?${new URLSearchParams(Object.entries(query).map(([k, v]) => [k, `${v}`]))}`;

/** @param {any} answer */
function accepted(answer) {
  if (answer.error) throw new Refusal(answer);
  return answer;
}

/** @param {string} url @param {RequestInit} [options] */
export async function request(url, options) {
  const response = await fetch(url, options).catch((error) => {
    throw error.name === "AbortError" ? error : new Refusal({ error: "the studio has stopped" });
  });
  if (response.status === 500)
    throw new Refusal({ error: "that failed through a fault in cardgen, and not in your game" });
  return response;
}

/** @param {string} name @param {object} body @param {AbortSignal} [signal] */
const send = (name, body, signal) =>
  request(`/api/${name}`, {
    method: "POST",
    headers: { "X-Token": token },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  });

/** @param {string} name @param {Record<string, string | number>} [query] */
export const get = async (name, query) =>
  accepted(await (await request(address(name, query))).json());

/** @param {string} name @param {object} [body] */
export const post = async (name, body = {}) => accepted(await (await send(name, body)).json());

/**
 * Long work. Aborting `signal` stops it, and gives null.
 * @param {string} name @param {object} body @param {AbortSignal} signal
 * @param {(share: number, label: string) => void} [onprogress]
 */
export async function task(name, body, signal, onprogress) {
  try {
    const reader = (await send(name, body, signal)).body
      ?.pipeThrough(new TextDecoderStream())
      .getReader();
    let text = "";
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      text += part.value;
      text = text.replace(/^\{"progress": .*\}\n/gm, (line) => {
        const { progress, label } = JSON.parse(line);
        onprogress?.(progress, label);
        return "";
      });
    }
    return accepted(text ? JSON.parse(text) : { error: "the studio has stopped" });
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  }
}

/**
 * Runs `work` one at a time. Calls made meanwhile become one more run.
 * @param {() => Promise<unknown>} work
 */
export function coalesced(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isWanted = false;
  async function drain() {
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    isWanted = true;
    running ??= drain();
    return running;
  };
}

/** Gives a function that starts each piece of work once the last has ended. */
export function inTurns() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => Promise<unknown>} */ work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}
