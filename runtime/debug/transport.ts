import { LINK_LIMITS, LINK_PATH } from './protocol';
import type { Orders } from './protocol';

export type Send = (message: string) => Promise<Orders>;

interface EditorMessages {
  Message: { request(name: string, message: string, text: string): Promise<{ result?: Orders }> };
}

/** Game View runs inside the editor, which has no use for HTTP. */
export const sendThroughEditor: Send = async (message) => {
  const { result } = await (window as unknown as { Editor: EditorMessages }).Editor.Message.request(
    'label-lens',
    'link',
    message,
  );
  if (!result) throw new Error('The message was refused.');
  return result;
};

const FETCHER = `onmessage = ({ data: [url, init] }) =>
  fetch(url, init).then((response) => (response.ok ? response.json() : null)).catch(() => null).then(postMessage);`;
let fetcher: Worker | undefined;

/** Starting a request costs about as much as a fast frame, so a worker does it. It takes one at a time. */
function fetchOrders(url: string, init?: RequestInit): Promise<Orders> {
  return new Promise((resolve, reject) => {
    fetcher = fetcher ?? new Worker(URL.createObjectURL(new Blob([FETCHER], { type: 'text/javascript' })));
    fetcher.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error('The link gave no orders.')));
    fetcher.postMessage([new URL(url, location.href).href, init]);
  });
}

/** Only GET routes are known to work on the editor's preview server. POST is used if it turns out to. */
export function sendOverHttp(origin: string): Send {
  const url = origin.replace(/\/$/, '') + LINK_PATH;
  let canPost: boolean | undefined;

  async function inParts(message: string): Promise<Orders> {
    // Escaping all but ASCII keeps a part from ending inside a character.
    const text = message.replace(
      /[\u007f-\uffff]/g,
      (each) => `\\u${(0x10000 + each.charCodeAt(0)).toString(16).slice(1)}`,
    );
    const count = Math.ceil(text.length / LINK_LIMITS.partLength);
    const id = Math.random().toString(36).slice(2);
    for (let part = 0; ; part++) {
      const data = encodeURIComponent(text.substr(part * LINK_LIMITS.partLength, LINK_LIMITS.partLength));
      const orders = await fetchOrders(`${url}?id=${id}&part=${part}&of=${count}&data=${data}`);
      if (part === count - 1) return orders;
    }
  }

  return async (message) => {
    if (canPost !== false) {
      const orders = await fetchOrders(url, { method: 'POST', body: message }).catch(() => undefined);
      canPost = canPost || orders !== undefined || undefined;
      if (orders) return orders;
    }
    const orders = await inParts(message);
    canPost = canPost ?? false;
    return orders;
  };
}
