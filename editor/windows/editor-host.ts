import { promisify } from 'util';
import { gunzip } from 'zlib';
import type { Host } from '../../panels/host';
import { unwrap } from '../../service/unwrap';
import { askMain, editorLanguage } from '../messages';

export function editorHost(): Host {
  const language = editorLanguage();
  return {
    language,
    async call(method, request) {
      const packed = await askMain<string>('call', method, { ...request, language });
      return unwrap(JSON.parse((await promisify(gunzip)(Buffer.from(packed, 'base64'))).toString()));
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
