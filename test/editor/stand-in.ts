// A small, strict stand-in for Creator's `Editor`. It loads a packaged extension, and refuses what is not documented.
import { unzipSync } from 'fflate';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'fs';
import { createRequire } from 'module';
import { dirname, join } from 'path';
import { FileCache } from '../../audit/project/files';
import { loadProject } from '../../audit/project/load';
import { LiveDocument } from './live-document';

type Handlers<Package extends string> = {
  [Message in keyof EditorMessageMaps[Package]]?: (...args: EditorMessageMaps[Package][Message]['params']) => unknown;
};

/** Messages cross processes, so only JSON survives. */
const overIpc = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

export function unzipExtension(zip: string, folder: string) {
  for (const [file, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
  }
  return folder;
}

export class StandInEditor {
  live?: LiveDocument;
  language = 'en';
  isReady = true;
  /** Other open tabs' uuids. Undefined stands for an editor before 3.8.8. */
  tabs?: string[];
  ignoresWrites = false;
  mountsAtOnce = true;
  readonly undoSteps: LiveDocument['edits'][] = [];
  readonly refused: string[] = [];
  readonly profile = {};
  readonly shown = { panels: [], selection: [], clipboard: '', twinkled: [] };
  readonly manifest;
  readonly require;
  private main;
  private readonly files: FileCache;
  private readonly assets = new Map();
  private recording?: { uuids: string[]; before: LiveDocument['edits'] };

  constructor(
    readonly root: string,
    readonly folder: string,
  ) {
    this.files = new FileCache(root);
    this.require = createRequire(join(folder, 'package.json'));
    this.manifest = this.require('./package.json');
  }

  async load() {
    globalThis.Editor = this.api();
    this.main = this.require(this.manifest.main);
    await this.main.load();
  }

  async unload() {
    await this.main.unload();
    delete globalThis.Editor;
  }

  async open(file: string) {
    this.live = new LiveDocument(this.files, file);
    for (const asset of loadProject(this.files).assets.values()) {
      if (!asset.parent) this.assets.set(asset.uuid, asset).set(`db://${asset.file}`, asset);
    }
    await this.broadcast('scene:ready', this.live.uuid);
  }

  /** The user changes a Label's property in the inspector. */
  async edit(path: string, name: string, value: unknown) {
    this.live.set(this.live.uuidOf(path), 1, name, value);
    await this.broadcast('scene:change-node', this.live.uuidOf(path));
  }

  pressUndo() {
    this.live.edits = this.undoSteps.pop();
  }

  async broadcast(message: string, ...args: unknown[]) {
    for (const method of this.manifest.contributions.messages[message]?.methods ?? [])
      await this.main.methods[method](...args);
  }

  async request(name: string, message: string, ...args: unknown[]) {
    const own = name === this.manifest.name && this.manifest.contributions.messages[message];
    const handler = own ? this.main.methods[own.methods[0]] : this.packages[name]?.[message];
    if (!handler) return this.refuse(`${name}/${message}`);
    return overIpc(await handler(...overIpc(args)));
  }

  private refuse(what: string): never {
    this.refused.push(what);
    throw new Error(`Not documented: ${what}`);
  }

  private assetInfo(urlOrUuid: string) {
    if (urlOrUuid.startsWith(`db://${this.manifest.name}/`)) {
      const { path, enable } = this.manifest.contributions['asset-db'].mount;
      const exists = existsSync(join(this.folder, path, urlOrUuid.split('/').slice(3).join('/')));
      return this.mountsAtOnce && this.profile[enable] && exists ? { url: urlOrUuid } : null;
    }
    const asset = this.assets.get(urlOrUuid);
    return asset ? { uuid: asset.uuid, url: `db://${asset.file}`, importer: asset.importer } : null;
  }

  private readonly packages: {
    scene: Handlers<'scene'>;
    'asset-db': Handlers<'asset-db'>;
    server: Handlers<'server'>;
    assets: object;
  } = {
    scene: {
      'query-is-ready': () => this.isReady && this.live !== undefined,
      'query-dirty': () => this.live.edits.size > 0,
      'query-current-scene': () => this.live.uuid,
      'query-scene-mode': () => (this.live.isPrefab ? 'prefab' : 'general'),
      'multi-scene-query': () => {
        if (!this.tabs) throw new Error('Message does not exist');
        return [this.live.uuid, ...this.tabs].map((uuid) => ({ uuid }));
      },
      'query-node-tree': () => this.live.tree(),
      'query-node': (uuid) => this.live.dump(uuid),
      'begin-recording': (uuids) => {
        this.recording = { uuids: [uuids].flat(), before: new Map(this.live.edits) };
        return 'recording';
      },
      'end-recording': (id) => {
        if (id !== 'recording') this.refuse('end-recording without its id');
        this.undoSteps.push(this.recording.before);
        this.recording = undefined;
      },
      'cancel-recording': () => (this.recording = undefined),
      'set-property': ({ uuid, path, dump }) => {
        const [, index, name] = /^__comps__\.(\d+)\.(\w+)$/.exec(path) ?? this.refuse(`the path ${path}`);
        if (dump.type !== 'Enum' || !this.recording?.uuids.includes(uuid)) this.refuse('a write that undo would miss');
        void this.broadcast('scene:change-node', uuid);
        return this.ignoresWrites || this.live.set(uuid, Number(index), name, dump.value);
      },
      'soft-reload': () => this.live.reload(),
    },
    'asset-db': {
      'query-ready': () => true,
      'query-asset-info': (urlOrUuid) => this.assetInfo(urlOrUuid),
      'open-asset': async (uuid) => {
        const { url } = this.assetInfo(uuid);
        if (/\.(scene|prefab)$/.test(url)) await this.open(url.slice('db://'.length));
      },
      // It returns before the import ends.
      'refresh-asset': (url) =>
        void setTimeout(
          () => globalThis.Editor && this.broadcast('asset-db:asset-change', this.assetInfo(url)?.uuid),
          20,
        ),
    },
    server: { 'query-port': () => 7456 },
    assets: { twinkle: (uuid) => this.shown.twinkled.push(uuid) },
  };

  private api() {
    const api = {
      App: { version: '3.8.5' },
      Project: { path: this.root },
      Message: { request: this.request.bind(this), send: (...args: [string, string]) => void this.request(...args) },
      Panel: { open: async (name) => this.shown.panels.push(name) > 0 },
      Profile: { setProject: async (_, key, value) => void (this.profile[key] = value) },
      Selection: {
        clear: () => void (this.shown.selection = []),
        select: (_, uuid) => void this.shown.selection.push(uuid),
      },
      Clipboard: { write: (_, text) => Boolean((this.shown.clipboard = text)) },
      Dialog: { info: async () => ({ response: 0, checkboxChecked: false }) },
      I18n: {
        getLanguage: () => this.language,
        t: (key) =>
          key
            .split('.')
            .slice(1)
            .reduce((words, part) => words[part], this.require(`./i18n/${this.language}.js`)),
      },
    } satisfies { [Area in keyof typeof Editor]?: Partial<(typeof Editor)[Area]> };
    const strict = (object, path) =>
      new Proxy(object, {
        get: (target, key: string) =>
          key in target
            ? typeof target[key] === 'object'
              ? strict(target[key], `${path}.${key}`)
              : target[key]
            : this.refuse(`${path}.${key}`),
      });
    return strict(api, 'Editor');
  }
}
