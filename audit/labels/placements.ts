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

/** Its label looks just as in its prefab, so the two can share one reading of the style. */
const isUntouchedCopy = ({ components, inner }: SceneNode): boolean =>
  components.length === inner?.components.length &&
  components.every((each) => each.raw === each.inner?.raw && !each.overrides);

const byComponent = new WeakMap<SceneComponent, Placement>();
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
      const same = isUntouchedCopy(node) ? byComponent.get(component.inner!) : undefined;
      const style = same?.style ?? (kind === 'label' ? readStyle(component) : readRichTextStyle(component, text));
      placements.push({
        id: `${document.id}:${unique(nodeKey(node))}`,
        document,
        component,
        nodePath: node.path,
        kind,
        text,
        style,
        picture: same?.picture ?? pictureKey(text, style),
        mode: modeFromValue(component.get('_cacheMode')),
      });
      byComponent.set(component, placements[placements.length - 1]);
    }
  });
  cache.set(document, placements);
  return placements;
}
