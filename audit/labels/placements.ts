import { uniqueNamer } from '../collections';
import { asString } from '../json';
import { type LabelKind, labelKindOf, type SceneComponent, type SceneDocument, type SceneNode } from '../scene/model';
import { type Mode, modeFromValue } from './mode';
import { type LabelStyle, pictureKey, readRichTextStyle, readStyle } from './style';

/** A label as it stands in one document: stored there, or there through a prefab instance. */
export interface Placement {
  /** Unique in the project, and unchanged by renaming or moving nodes and files. */
  id: string;
  document: SceneDocument;
  component: SceneComponent;
  nodePath: string;
  kind: LabelKind;
  text: string;
  style: LabelStyle;
  picture: string;
  mode: Mode;
}

function nodeKey(node: SceneNode): string {
  if (node.inner && node.instance) return `${node.instance.fileId}/${nodeKey(node.inner)}`;
  return node.fileId || asString(node.raw._id) || node.path;
}

const cache = new WeakMap<SceneDocument, Placement[]>();

export function placementsIn(document: SceneDocument): Placement[] {
  const known = cache.get(document);
  if (known) return known;
  const placements: Placement[] = [];
  const unique = uniqueNamer();
  document.root.walk((node) => {
    for (const component of node.components) {
      const kind = labelKindOf(component);
      if (!kind) continue;
      const text = String(component.get('_string') ?? '');
      const style = kind === 'label' ? readStyle(component) : readRichTextStyle(component, text);
      placements.push({
        id: `${document.id}:${unique(nodeKey(node))}`,
        document,
        component,
        nodePath: node.path,
        kind,
        text,
        style,
        picture: pictureKey(text, style),
        mode: modeFromValue(component.get('_cacheMode')),
      });
    }
  });
  cache.set(document, placements);
  return placements;
}
