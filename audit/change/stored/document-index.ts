import { asFields, asString, type Fields, isFields } from '../../json';
import { labelKindOf, type SceneComponent, type SceneDocument, type SceneNode, SceneObject } from '../../scene/model';
import { appended, appendTo, NONE } from '../../lists';

/** A method that the editor wired to a control, such as a button's click event. */
export interface Handler {
  sender: SceneComponent;
  /** The script's type; '' in old files, which give only a class name. */
  type: string;
  method: string;
}

/** What the analysis looks up in one document, gathered in one walk. */
export interface DocumentIndex {
  document: SceneDocument;
  labels: SceneComponent[];
  nodesByName: Map<string, SceneNode[]>;
  componentsByType: Map<string, SceneComponent[]>;
  /** What each script component refers to: nodes, components, data objects and asset references. */
  references: Map<SceneComponent, (SceneObject | Fields)[]>;
  handlers: Handler[];
}

export const isScriptType = (type: string): boolean => !type.includes('.');
export const isLabel = (component: SceneComponent): boolean => labelKindOf(component) !== undefined;

const ENGINE_FIELDS = new Set(['node', '__prefab', '__editorExtras__']);
const EVENT_LIST = /Events$|^(_N\$)?(editing|textChanged)/;

const indexes = new WeakMap<SceneDocument, DocumentIndex>();

export function indexOf(document: SceneDocument): DocumentIndex {
  let index = indexes.get(document);
  if (!index) indexes.set(document, (index = buildIndex(document)));
  return index;
}

function buildIndex(document: SceneDocument): DocumentIndex {
  const index: DocumentIndex = {
    document,
    labels: [],
    nodesByName: new Map(),
    componentsByType: new Map(),
    references: new Map(),
    handlers: [],
  };
  document.root.walk((node) => {
    appendTo(index.nodesByName, node.name, node);
    for (const component of node.components) {
      appendTo(index.componentsByType, component.type, component);
      if (isLabel(component)) index.labels.push(component);
      if (isScriptType(component.type)) {
        const fields = component.fields().filter((field) => !ENGINE_FIELDS.has(field));
        index.references.set(component, objectsIn(fields.map((field) => component.get(field))));
      }
    }
  });
  for (const [type, components] of index.componentsByType) {
    const lists = isScriptType(type) ? [] : Object.keys(components[0].raw).filter((field) => EVENT_LIST.test(field));
    if (lists.length === 0 && !isScriptType(type)) continue;
    for (const sender of components) {
      const objects = index.references.get(sender) ?? objectsIn(lists.map((field) => sender.get(field)));
      for (const { __type__, _componentId, handler } of objects.map(asFields)) {
        if (__type__ !== 'cc.ClickEvent') continue;
        index.handlers.push({ sender, type: asString(_componentId), method: asString(handler) });
      }
    }
  }
  return index;
}

/** The objects in stored values, at any depth. A wired event's target is not the script's to use. */
export function objectsIn(values: unknown[]): (SceneObject | Fields)[] {
  let objects: (SceneObject | Fields)[] = NONE;
  const pending = [...values];
  for (const value of pending) {
    if (Array.isArray(value)) value.forEach((item) => pending.push(item));
    else if (isFields(value)) {
      objects = appended(objects, value);
      const isLeaf = value instanceof SceneObject || '__uuid__' in value || value.__type__ === 'cc.ClickEvent';
      if (!isLeaf) pending.push(Object.values(value));
    }
  }
  return objects;
}

export function labelsUnder(root: SceneNode): SceneComponent[] {
  const labels: SceneComponent[] = [];
  root.walk((node) => labels.push(...node.components.filter(isLabel)));
  return labels;
}
