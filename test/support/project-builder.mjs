import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join, relative } from 'node:path';
import { scriptTypeOf } from '../../audit/project/assets.ts';
import { component, node, serialise, uuidFor } from './document-builder.mjs';

export * from './document-builder.mjs';

let scratch;

/** A new folder that is removed when the process exits. */
export function tempFolder() {
  if (!scratch) {
    scratch = realpathSync(mkdtempSync(join(tmpdir(), 'label-lens-')));
    process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratch, 'project-'));
}

/** Every file under a folder, as bytes, for comparing whole trees. */
export function snapshot(root) {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(root, path), readFileSync(path, 'latin1')]));
}

/** A Creator project on disk. Asset names are relative to its assets folder. */
export class ProjectBuilder {
  constructor(root = tempFolder()) {
    this.root = root;
    mkdirSync(join(root, 'assets'), { recursive: true });
    if (!existsSync(join(root, 'package.json'))) this.write('package.json', { creator: { version: '3.8.5' } });
  }

  path(file) {
    return join(this.root, file);
  }

  read(file) {
    return readFileSync(this.path(file), 'utf8');
  }

  write(file, content) {
    mkdirSync(dirname(this.path(file)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(this.path(file), isRaw ? content : JSON.stringify(content, null, 2));
  }

  edit(file, change) {
    this.write(file, change(this.read(file)));
  }

  /** Writes an asset with its .meta, and returns a reference to it. */
  asset(name, importer, content, meta = {}) {
    const uuid = uuidFor(name);
    this.write(`assets/${name}`, content);
    this.write(`assets/${name}.meta`, {
      ver: '1.0.0',
      importer,
      imported: true,
      uuid,
      files: [],
      subMetas: {},
      userData: {},
      ...meta,
    });
    return { __uuid__: uuid };
  }

  /** Returns a function that makes the script's component from its stored fields. */
  script(name, source) {
    const importer = extname(name) === '.ts' ? 'typescript' : 'javascript';
    const type = scriptTypeOf(this.asset(name, importer, source, { ver: '4.0.24' }).__uuid__);
    return (fields) => component(type, fields);
  }

  /** Returns a reference to the image's sprite frame. */
  image(name, width = 64, height = 64, { packable = true, filter = 'linear', pixels = '', userData = {} } = {}) {
    const uuid = uuidFor(name);
    const texture = `${uuid}@6c48a`;
    const sub = (id, importer, subName, ver, subData) => ({
      [id]: {
        importer,
        uuid: `${uuid}@${id}`,
        id,
        name: subName,
        ver,
        imported: true,
        files: ['.json'],
        subMetas: {},
        userData: { ...subData, isUuid: true },
      },
    });
    const subMetas = {
      ...sub('6c48a', 'texture', 'texture', '1.0.22', {
        wrapModeS: 'clamp-to-edge',
        wrapModeT: 'clamp-to-edge',
        minfilter: filter,
        magfilter: filter,
        mipfilter: 'none',
        imageUuidOrDatabaseUri: uuid,
      }),
      ...sub('f9941', 'sprite-frame', 'spriteFrame', '1.0.12', {
        trimType: 'auto',
        width,
        height,
        rawWidth: width,
        rawHeight: height,
        packable,
        atlasUuid: '',
        imageUuidOrDatabaseUri: texture,
      }),
    };
    this.asset(name, 'image', pixels, {
      ver: '1.0.27',
      subMetas,
      userData: { type: 'sprite-frame', hasAlpha: true, redirect: texture, ...userData },
    });
    return { __uuid__: `${uuid}@f9941`, __expectedType__: 'cc.SpriteFrame' };
  }

  /** Returns `{file, uuid, root, reference}`, which `instance` takes. */
  prefab(name, root) {
    return this.document('prefab', name, root);
  }

  scene(name, ...topNodes) {
    return this.document('scene', name, node(basename(name, extname(name)), { children: topNodes }));
  }

  document(kind, name, root) {
    const entries = serialise(kind, basename(name, extname(name)), root, name);
    const reference = this.asset(name, kind, entries, { ver: '1.1.50', files: ['.json'] });
    return { file: `assets/${name}`, uuid: reference.__uuid__, root, reference };
  }
}

/** A Canvas node, for the top of a scene. */
export const canvas = (children, components = []) =>
  node('Canvas', { size: [960, 640], at: [480, 320], children, components: [component('cc.Canvas'), ...components] });
