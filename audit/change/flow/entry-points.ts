import type { Text } from '../../text';
import type { Change } from '../facts';
import { INITIALISER } from '../script/classes';
import { NUMBER_TERM } from '../script/types';
import type { Fn } from '../script/terms';
import { causeAt, UNKNOWN_ARGUMENTS } from './callbacks';
import type { Flow } from './flow';
import type { Invocation } from './frame';

const OPENS = /^(onLoad|start|onEnable|__preload|constructor|resetInEditor|onRestore)$/;
const CLOSES = /^(onDisable|onDestroy)$/;
const TICKS = /^(update|lateUpdate)$/;
const TWEEN_HOOKS = /^(onUpdate|progress)$/;
const TICK_HOOKS = /^(on)?((late|fixed)?update|tick|step|frame)$/i;

/** The names that UI frameworks give to the hooks that open a view, and to those that fill a list's cell. */
export const OPEN_HOOKS =
  /^_?(on)?(show|open|init|initialize|setup|added|enter|create|reuse)(ed|View|UI|Data|Panel|With\w*)?$/i;
export const BIND_HOOKS =
  /^_?(on)?(set|bind|update|refresh|render|fill)_?(Data|Item|Cell|View|Info|Row)$|^(onBind|dataChanged|itemRenderer)$/i;

const entry = (fn: Fn, change: Change, what: Text): Invocation => ({
  ...UNKNOWN_ARGUMENTS,
  cause: causeAt({ fn, line: fn.line }, change, what),
});

const everyFrame = (fn: Fn): Invocation => ({
  ...entry(fn, 'continuous', { en: `${fn.name}() runs every frame.`, zh: `${fn.name}() 每帧执行。` }),
  ...(TICKS.test(fn.name) && { args: [NUMBER_TERM] }),
});

const onOpening = (fn: Fn): Invocation =>
  entry(fn, 'once', { en: `${fn.name}() runs when it is opened or filled.`, zh: `${fn.name}() 在打开或填充时执行。` });

/** The calls of a function that no script makes: the engine's, and those that scenes, prefabs and clips store. */
export function entryPointsOf(flow: Flow, fn: Fn): Invocation[] {
  const { home, name } = fn;
  if (!fn.parent || name === INITIALISER) return [{ args: [], cause: { change: 'once' } }];
  if (home?.kind !== 'class')
    return TWEEN_HOOKS.test(name) && fn.uses?.some(({ into }) => into === name) ? [everyFrame(fn)] : [];

  const found: Invocation[] = [];
  if (flow.hierarchy.isComponent(home) && !fn.isStatic) {
    if (TICKS.test(name)) found.push(everyFrame(fn));
    if (OPENS.test(name))
      found.push({
        ...onOpening(fn),
        isSpawning: flow.hierarchy.familyOf(home).some(({ script }) => flow.spawned.has(script.file)),
      });
    if (CLOSES.test(name))
      found.push(entry(fn, 'event', { en: `${name}() runs when it closes.`, zh: `${name}() 在关闭时执行。` }));
  }
  if (fn.isDecorated)
    found.push(entry(fn, 'event', { en: `A decorator hands ${name}() on.`, zh: `${name}() 由装饰器注册。` }));
  const files = flow.storedCalls.has(name)
    ? flow.hierarchy.familyOf(flow.hierarchy.hostOf(home)).map(({ script }) => script.file)
    : [];
  for (const { script, change, file } of flow.storedCalls.get(name) ?? []) {
    if (script && !files.includes(script)) continue;
    const what = { en: `A stored event or track calls ${name}().`, zh: `已保存的事件或轨道会调用 ${name}()。` };
    found.push({
      ...UNKNOWN_ARGUMENTS,
      sender: script === undefined ? undefined : flow.root('sender', name),
      cause: { change, evidence: { file, what } },
    });
  }
  return found;
}

/** A function that nothing is seen to call is still taken to run, as often as its name suggests. */
export function presumedEntry(flow: Flow, fn: Fn): Invocation {
  const { name } = fn;
  if (TICK_HOOKS.test(name)) return everyFrame(fn);
  if (OPEN_HOOKS.test(name) || BIND_HOOKS.test(name) || name === 'constructor') return onOpening(fn);
  const invocation = entry(fn, 'event', {
    en: `No caller of ${name || 'that function'} was found.`,
    zh: `未找到 ${name || '该函数'} 的调用方。`,
  });
  // Unused code is handed nothing, so it puts no label in doubt.
  const isUnused = fn.home
    ? fn.isInternal && !flow.uses.has(name)
    : fn.uses?.every(({ into }) => typeof into === 'object' && into.kind === 'variable' && !into.uses);
  return isUnused ? { args: [], cause: invocation.cause } : invocation;
}
