// The whole of the page's use of the service. Paths are relative, so it works under any prefix.

import {language, t} from './language.js';

export class Problem extends Error {
  /** @param {{detail: string, pointer?: string, status?: number}} document */
  constructor({detail, pointer = '', status = 0}) {
    super(detail);
    this.pointer = pointer;
    this.status = status;
  }
}

export const apiKey = {
  get: () => sessionStorage.getItem('key'),
  /** @param {string} key */
  set: key => sessionStorage.setItem('key', key),
};

/** @param {string} path @param {string} accept @param {object} [body] @param {AbortSignal} [signal] */
export async function send(path, accept, body, signal) {
  const key = apiKey.get();
  const headers = {Accept: accept, 'Accept-Language': language(), ...(key ? {'X-API-Key': key} : {})};
  const reply = await fetch(
    path,
    body ? {method: 'POST', headers, body: JSON.stringify(body), signal} : {headers},
  );
  if (reply.ok) return reply;
  throw new Problem(await reply.json().catch(() => ({detail: `HTTP ${reply.status}`, status: reply.status})));
}

/** @param {string} path @param {object} [body] @returns {Promise<any>} */
export const ask = async (path, body) => (await send(path, 'application/json', body)).json();

/**
 * Posts, and reports events until the result. Aborting closes the connection, which cancels the job.
 * @param {string} path @param {object} body @param {AbortSignal} signal
 * @param {(name: string, data: any) => void} onEvent @returns {Promise<any>}
 */
export async function stream(path, body, signal, onEvent) {
  const reply = await send(path, 'text/event-stream', body, signal);
  const reader = /** @type {ReadableStream} */ (reply.body).pipeThrough(new TextDecoderStream()).getReader();
  for (let pending = '', piece; !(piece = await reader.read()).done;) {
    const events = (pending + piece.value).split('\n\n');
    pending = events.pop() ?? '';
    for (const event of events) {
      const [, name, data] = /^event: (\w+)\ndata: (.*)$/s.exec(event) ?? [];
      if (name === 'result') return JSON.parse(data);
      if (name === 'error') throw new Problem(JSON.parse(data));
      if (name) onEvent(name, JSON.parse(data));
    }
  }
  throw new Problem({detail: t('connectionClosed')});
}
