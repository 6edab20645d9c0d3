// The packaged extension holds this folder as one file, guarded by DEBUG, so that a release build drops all of it.
import { director, Director, Label } from 'cc';
import * as env from 'cc/env';
import { installedLens } from '../engine/index';
import { Link } from './link';
import { Overlay } from './overlay';
import { Probe } from './probe';
import { sendOverHttp, sendThroughEditor } from './transport';
import type { Send } from './transport';

interface Tools {
  probe: Probe;
  overlay?: Overlay;
  link?: Link;
}

/** Kept on the engine's class, which outlives a reload of the scripts and must be hooked only once. */
const host = Label as { labelLensTools?: Tools };

/** Scripts load before the engine has a device. */
function withTools(action: (tools: Tools) => void): void {
  if (director.root?.device) action((host.labelLensTools = host.labelLensTools ?? { probe: new Probe() }));
  else director.once(Director.EVENT_INIT, () => withTools(action));
}

export function showOverlay(visible: boolean): void {
  withTools((tools) => {
    tools.overlay?.destroy();
    tools.overlay = visible ? new Overlay(tools.probe, installedLens) : undefined;
  });
}

function startLink(send: Send): void {
  withTools((tools) => {
    if (tools.link) tools.link.send = send;
    else tools.link = new Link(tools.probe, installedLens, showOverlay, send);
  });
}

export function connectTo(origin: string): void {
  startLink(sendOverHttp(origin));
}

if (env.DEBUG && env.EDITOR && !env.EDITOR_NOT_IN_PREVIEW) startLink(sendThroughEditor);
else if (env.DEBUG && env.PREVIEW && !env.EDITOR && !env.NATIVE) connectTo('');
