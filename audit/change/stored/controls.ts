import { Memo } from '../../memo';
import { SceneComponent, SceneNode } from '../../scene/model';
import type { Text } from '../../text';
import type { AddMark, Aspect, Mark } from '../marks';
import { type DocumentIndex, isLabel } from './document-index';

const COLOUR_TRANSITION = 1;

/** Engine fields are stored under their public name, with "_" before it, or in Creator 2.x with "_N$". */
export function storedField(component: SceneComponent | SceneNode, name: string): unknown {
  return component.get(name) ?? component.get(`_${name}`) ?? component.get(`_N$${name}`);
}

const found = new Memo<[unknown, Mark][]>();

/** Marks what the engine's own controls do to labels. */
export function markControls(index: DocumentIndex, add: AddMark): void {
  for (const [target, mark] of found.get(index, [], () => controlMarksOf(index))) add(target, mark);
}

/** Subclasses are stored under a script's id, so fields decide. */
function controlMarksOf({ document, componentsByType }: DocumentIndex): [unknown, Mark][] {
  const marks: [unknown, Mark][] = [];
  const onEvent = (target: unknown, aspect: Aspect, what: Text): void =>
    void marks.push([target, { aspect, change: 'event', evidence: [{ file: document.file, what }] }]);
  const nodeOf = (target: unknown): unknown => (target instanceof SceneComponent ? target.node : target);

  for (const components of componentsByType.values()) {
    const has = (name: string): boolean => ['', '_', '_N$'].some((prefix) => prefix + name in components[0].raw);
    if (has('textLabel') && has('placeholderLabel')) {
      for (const box of components) {
        // Without a stored label the engine adopts the child of this name.
        const part = (field: string, child: string): unknown =>
          storedField(box, field) ?? box.node.children.find(({ name }) => name === child)?.components.find(isLabel);
        const text = part('textLabel', 'TEXT_LABEL');
        onEvent(text, 'text', { en: 'An EditBox shows the input here.', zh: 'EditBox 在此显示输入内容。' });
        for (const label of [text, part('placeholderLabel', 'PLACEHOLDER_LABEL')]) {
          onEvent(nodeOf(label), 'shown', { en: 'An EditBox shows and hides it.', zh: 'EditBox 会显示或隐藏它。' });
        }
      }
    }
    for (const toggle of has('checkMark') ? components : []) {
      const what = { en: 'A Toggle shows and hides it.', zh: 'Toggle 会显示或隐藏它。' };
      onEvent(nodeOf(storedField(toggle, 'checkMark')), 'shown', what);
    }
    for (const button of has('transition') ? components : []) {
      if (storedField(button, 'transition') !== COLOUR_TRANSITION) continue;
      const target = storedField(button, 'target');
      const what = { en: 'A Button tints it when pressed.', zh: 'Button 按下时会改变它的颜色。' };
      onEvent((target instanceof SceneNode ? target : button.node).components.find(isLabel), 'colour', what);
    }
  }
  return marks;
}
