// The whole of the page's use of the service. Paths are relative, so it works under any prefix.

import {announce} from './events.js';
import {language, t} from './language.js';

export class Problem extends Error {
  /** @param {{detail: string, pointer?: string, status?: number, sheets?: string[], tables?: object[]}} document */
  constructor({detail, pointer = '', status = 0, sheets, tables}) {
    super(detail);
    this.pointer = pointer;
    this.status = status;
    this.sheets = sheets;
    this.tables = tables;
  }
}

export const apiKey = {
  get: () => sessionStorage.getItem('key'),
  /** @param {string} key */
  set: key => sessionStorage.setItem('key', key),
};

/** @typedef {{signal?: AbortSignal, language?: string}} Sending */

/** With no body it is a GET. @param {string} path @param {string} accept @param {object} [body] @param {Sending} [sending] */
async function send(path, accept, body, sending = {}) {
  const key = apiKey.get(),
    {signal} = sending;
  const headers = {
    Accept: accept,
    'Accept-Language': sending.language ?? language(),
    ...(key ? {'X-API-Key': key} : {}),
  };
  const reply = await fetch(path, {
    headers,
    signal,
    ...(body && {method: 'POST', body: JSON.stringify(body)}),
  }).catch(error => {
    throw signal?.aborted ? error : new Problem({detail: t('unreachable')});
  });
  if (reply.ok) return reply;
  if (reply.status === 401) announce('locked');
  throw new Problem(await reply.json().catch(() => ({detail: `HTTP ${reply.status}`, status: reply.status})));
}

/** @param {string} path @param {object} [body] @param {Sending} [sending] @returns {Promise<any>} */
export const ask = async (path, body, sending) =>
  (await send(path, 'application/json', body, sending)).json();

/** Half a file is never saved. @param {string} path @param {object} body @param {AbortSignal} signal */
export const download = async (path, body, signal) =>
  (await send(path, '*/*', body, {signal})).blob().catch(() => {
    throw new Problem({detail: t('connectionClosed')});
  });

/**
 * Posts, and reports events until the result. Aborting closes the connection, which cancels the job.
 * @param {string} path @param {object} body @param {AbortSignal} signal
 * @param {(name: string, data: any) => void} onEvent @returns {Promise<any>}
 */
export async function stream(path, body, signal, onEvent) {
  const reply = await send(path, 'text/event-stream', body, {signal});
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
