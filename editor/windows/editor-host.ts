import type { Host } from '../../panels/host';
import { fromBase64 } from '../../panels/shared/format';
import { unwrap } from '../../service/unwrap';
import { askMain, editorLanguage, PACKAGE } from '../messages';

function unpack<T>(base64: string): Promise<T> {
  return new Response(new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

export function editorHost(): Host {
  const language = editorLanguage();
  return {
    language,
    async call(method, request) {
      const packed = await askMain<string>('call', method, JSON.stringify({ ...request, language }));
      return unwrap(await unpack(packed));
    },
    status: () => askMain('status'),
    cancel: () => askMain('cancel'),
    view: (request) => askMain('view', request),
    openAtlasViewer: () => Editor.Message.send(PACKAGE, 'open-atlas'),
    editor: {
      isMounted: () => askMain('is-mounted'),
      setMounted: (on) => askMain('set-mounted', on),
      reveal: (id, mayOpen) => askMain('reveal', id, mayOpen),
      openFile: (file) => askMain('open-file', file),
      setRuntime: (on) => askMain('set-runtime', on),
    },
  };
}
