import type { ScriptEffects } from '../effects/script-effects';
import type { Place } from '../flow/place';
import { ANY, matcherOf } from '../texts';
import { ANYTHING, LOST, Reached, SURE, UNNAMED } from './reached';
import type { World } from './world';

/** The objects that a path starts from. */
export function resolveRoot(world: World, { storedForms }: ScriptEffects, root: Place): Reached {
  const reached = new Reached();
  const { step, detail, owner } = root;
  if (step === 'lost') reached.add(ANYTHING, LOST);
  if (step === 'created') reached.add(root, SURE);
  if (step === 'scenes') reached.add(world.scenes, SURE);
  if (step === 'prefab') addPrefabs(reached, world, detail);
  for (const sender of step === 'sender' ? world.sendersTo(detail) : []) reached.add([sender, sender.node], SURE);
  const forms = owner && storedForms.get(owner);
  for (const file of forms?.scripts ?? []) reached.add(world.componentsOfScript(file), SURE);
  for (const name of forms?.dataClasses ?? []) reached.add(world.dataOfClass(name), SURE);
  return reached;
}

/** A path is relative to a bundle, whose folder may be anywhere. One that matches nothing was made in a way not followed. */
function addPrefabs(reached: Reached, world: World, pattern: string): void {
  const matches = matcherOf(`${ANY}/${pattern.replace(/^\/|\.prefab$/g, '')}.prefab`);
  const all = [...world.prefabs.values()];
  const found = all.filter(({ file, id }) => matches(file) || id === pattern);
  const isSure = found.length > 0 && !pattern.endsWith(ANY);
  for (const { root } of found.length > 0 ? found : all) reached.add(root, isSure ? SURE : UNNAMED);
}
