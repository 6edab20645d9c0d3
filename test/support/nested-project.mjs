import { betweenSprites } from './auditing.mjs';
import { canvas, instance, label, node, NONE, ProjectBuilder } from './project-builder.mjs';

/**
 * A Button prefab inside a Dialog prefab inside a scene. The caption is safe in BITMAP, but for one instance with a
 * custom material, which needs a new override, and one with an override that would defeat the change.
 */
export function nestedProject() {
  const project = new ProjectBuilder();
  const material = project.asset('glow.mtl', 'material', '{}');
  const caption = label('Caption', '确定');
  const button = project.prefab('Button.prefab', node('Button', { children: betweenSprites(project, caption) }));
  const ok = instance('Ok', button);
  const cancel = instance('Cancel', button, { overrides: [[caption.label, '_cacheMode', NONE]] });
  const dialog = project.prefab('Dialog.prefab', node('Dialog', { children: [ok, cancel] }));
  const glowing = instance('Glowing', dialog, { overrides: [[[ok, caption.label], '_customMaterial', material]] });
  const scene = project.scene(
    'Main.scene',
    canvas([instance('Plain', dialog), glowing, ...betweenSprites(project, label('Title', 'Title'))]),
  );
  return { project, button, dialog, scene };
}

export const MODES_AFTER_APPLY = {
  'assets/Button.prefab Button/Caption': 'BITMAP',
  'assets/Dialog.prefab Dialog/Ok/Caption': 'BITMAP',
  'assets/Dialog.prefab Dialog/Cancel/Caption': 'BITMAP',
  'assets/Main.scene Canvas/Plain/Ok/Caption': 'BITMAP',
  'assets/Main.scene Canvas/Plain/Cancel/Caption': 'BITMAP',
  'assets/Main.scene Canvas/Glowing/Ok/Caption': 'NONE',
  'assets/Main.scene Canvas/Glowing/Cancel/Caption': 'BITMAP',
  'assets/Main.scene Canvas/Title': 'BITMAP',
};
