import { getOrAdd } from '../../collections';
import { assetUuid } from '../../json';
import { extensionOf } from '../../project/files';
import type { Project } from '../../project/load';
import { labelKindOf, type SceneComponent, type SceneNode } from '../../scene/model';
import type { Change } from '../facts';
import { type AddMark, ASPECT_OF_PROPERTY, doubtMarks } from '../marks';
import { type Clip, readClip, type Track } from './clip-tracks';
import { type DocumentIndex, labelsUnder, objectsIn } from './document-index';

/** A script's method or setter that a scene, prefab or clip calls by name. */
export interface StoredCall {
  /** The script's file; '' or absent when any script may be meant. Absent for a clip. */
  script?: string;
  method: string;
  change: Change;
  file: string;
}

const PLAYERS = ['cc.Animation', 'cc.SkeletalAnimation', 'cc.animation.AnimationController'];
const CLIP_FIELDS = ['_clips', '_defaultClip', '_graph', 'graph'];
const CLIP = '.anim';
const GRAPHS = ['.animgraph', '.animgraphvari'];

const clips = new WeakMap<object, Clip>();

/** Marks what animation clips do to labels, and returns the script members that they drive. */
export function markClips(project: Project, indexes: DocumentIndex[], add: AddMark): StoredCall[] {
  const calls = new Map<string, StoredCall[]>();
  const play = (root: SceneNode, references: unknown[]): void => {
    const uuids = new Set(references.map(assetUuid));
    for (const uuid of uuids) {
      const file = project.assets.get(uuid)?.file ?? '';
      if (GRAPHS.includes(extensionOf(file))) {
        for (const reference of objectsIn([project.readAsset(uuid)])) uuids.add(assetUuid(reference));
      }
      if (extensionOf(file) !== CLIP) continue;
      const json = project.readAsset(uuid);
      if (typeof json !== 'object' || json === null) {
        const what = { en: 'A clip that cannot be read plays above it.', zh: '上层节点播放的动画无法读取。' };
        for (const mark of doubtMarks({ file, what })) labelsUnder(root).forEach((label) => add(label, mark));
        continue;
      }
      const clip = clips.get(json) ?? readClip(json);
      clips.set(json, clip);
      for (const track of clip.tracks) markTrack(root, clip, track, file, add);
      getOrAdd(calls, file, () => callsOf(clip, file));
    }
  };
  const isPlayable = (object: unknown): boolean => {
    const file = project.assets.get(assetUuid(object))?.file;
    return file !== undefined && [CLIP, ...GRAPHS].includes(extensionOf(file));
  };
  for (const { componentsByType, references } of indexes) {
    for (const player of PLAYERS.flatMap((type) => componentsByType.get(type) ?? [])) {
      play(player.node, objectsIn(CLIP_FIELDS.map((field) => player.get(field))));
    }
    // A script that holds a clip plays it on its own node, or on a player that it holds.
    for (const [component, objects] of references) {
      if (!objects.some(isPlayable)) continue;
      const players = objects.filter((object) => PLAYERS.includes((object as SceneComponent).type));
      for (const { node } of [component, ...(players as SceneComponent[])]) play(node, objects);
    }
  }
  return [...calls.values()].flat();
}

function callsOf({ tracks, events, loops }: Clip, file: string): StoredCall[] {
  const setters = tracks.filter(({ component }) => component && !component.startsWith('cc.'));
  return [
    ...setters.map(({ property }): StoredCall => ({ method: property, change: 'continuous', file })),
    ...events.map((method): StoredCall => ({ method, change: loops ? 'continuous' : 'event', file })),
  ];
}

function markTrack(root: SceneNode, clip: Clip, track: Track, file: string, add: AddMark): void {
  const aspect = ASPECT_OF_PROPERTY.get(track.property);
  if (!aspect || track.keyCount === 0) return;
  let node: SceneNode | undefined = root;
  for (const name of track.path.split('/').filter(Boolean)) node = node?.children.find((child) => child.name === name);
  if (!node) return;

  const ticks = track.keyCount > 1 && (clip.loops || aspect !== 'shown');
  const isSpelled = track.values.every((value) => typeof value === 'string' || typeof value === 'number');
  const what = { en: `A clip animates its ${track.property}.`, zh: `动画剪辑会改变 ${track.property}。` };
  add(targetOf(node, track.component), {
    aspect,
    change: ticks ? 'continuous' : 'event',
    alphabet: aspect === 'text' && isSpelled ? track.values.join('') : undefined,
    evidence: [{ file, what }],
  });
}

function targetOf(node: SceneNode, className: string): unknown {
  if (!className) return node;
  const type = className.replace(/Component$/, '');
  // A label answers to its base classes, and a subclass of it to a name that only its script knows.
  const mayBeLabel = /^cc\.(Label|UIRenderer|Renderable2D|UIRenderable)$/.test(type) || !type.startsWith('cc.');
  return node.component(type) ?? node.components.find((component) => mayBeLabel && labelKindOf(component));
}
