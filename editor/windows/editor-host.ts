import type { Host } from '../../panels/host';
import { unwrap } from '../../service/unwrap';
import { askMain, editorLanguage } from '../messages';

function unpack<T>(base64: string): Promise<T> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

export function editorHost(): Host {
  const language = editorLanguage();
  return {
    language,
    async call(method, request) {
      const packed = await askMain<string>('call', method, { ...request, language });
      return unwrap(await unpack(packed));
    },
    status: () => askMain('status'),
    cancel: () => askMain('cancel'),
    editor: {
      reveal: (id, mayOpen) => askMain('reveal', id, mayOpen),
      openFile: (file) => askMain('open-file', file),
      setRuntime: (on) => askMain('set-runtime', on),
    },
  };
}
