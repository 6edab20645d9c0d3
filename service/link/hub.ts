import { parseJson } from '../../audit/json';
import { validate } from '../../audit/project/settings';
import { InputError } from '../../audit/text';
import { type LabelRecord, LINK_LIMITS, type Orders } from '../../runtime/debug/protocol';
import type { Status } from '../api';
import { messageSchema, partSchema } from './message';
import { Preview } from './preview';
import { type View, viewRequestSchema } from './view';

const MAX_PREVIEWS = 4;
const MAX_RECORDS = 20_000;
const QUIET_MS = 2500;
const FORGOTTEN_MS = 30_000;
/** A viewer asks several times a second while it is open. */
const WATCHED_MS = 3000;

const REFUSED = new InputError({ en: 'The message is too long, or out of order.', zh: '消息过长或顺序不对。' });

function dropOldest<K, V>(map: Map<K, V>, most: number): void {
  if (map.size > most) map.delete(map.keys().next().value as K);
}

/** Stands between running games and the atlas viewer. It holds telemetry in memory, and touches no file. */
export class LinkHub {
  private readonly previews = new Map<string, Preview>();
  private readonly unfinished = new Map<string, string[]>();
  private readonly records = new Map<string, LabelRecord>();
  private recording = 0;
  private overlay?: boolean;

  constructor(private readonly status: Status) {}

  /** Takes a whole message as text, or one part of a message. */
  receive(input: unknown): Orders {
    const text = typeof input === 'string' ? input : this.joinPart(input);
    if (text === undefined) return { watch: false, restart: false, recording: this.recording };
    if (text.length > LINK_LIMITS.messageLength) throw REFUSED;
    const message = validate(messageSchema, parseJson(text));

    const preview = this.previews.get(message.session) ?? new Preview(message.session);
    this.previews.set(preview.id, preview);
    const restart = !preview.take(message);
    this.forgetOldPreviews();
    for (const { number, ...record } of this.recording && message.recording === this.recording ? message.records : []) {
      this.records.set(`${preview.id} ${number}`, record);
      dropOldest(this.records, MAX_RECORDS);
    }
    return {
      watch: Date.now() - preview.watchedAt < WATCHED_MS,
      restart,
      recording: this.recording,
      overlay: this.overlay,
    };
  }

  view(request: unknown): View {
    const { watch, record, overlay, pick } = validate(viewRequestSchema, request);
    const records = record === false ? [...this.records.values()] : undefined;
    if (record !== undefined) {
      this.records.clear();
      this.recording = record ? Date.now() : 0;
    }
    this.overlay = overlay ?? this.overlay;
    this.status.picked = pick ?? this.status.picked;

    this.forgetOldPreviews();
    const previews = [...this.previews.values()];
    const sessions = previews.map(({ id, title, heardAt }) => ({
      id,
      title,
      isQuiet: Date.now() - heardAt > QUIET_MS,
    }));
    const newest = sessions.filter(({ isQuiet }) => !isQuiet).pop() ?? sessions[sessions.length - 1];
    const watched = watch && (this.previews.get(watch.session) ?? this.previews.get(newest?.id));
    if (watched) watched.watchedAt = Date.now();
    const { picked } = this.status;
    return {
      sessions,
      isRecording: this.recording > 0,
      overlay: this.overlay ?? false,
      picked,
      records,
      changes: watched?.changesSince(watch!),
    };
  }

  private forgetOldPreviews(): void {
    const byAge = [...this.previews.values()].sort((a, b) => b.heardAt - a.heardAt);
    byAge.forEach(({ id, heardAt }, rank) => {
      if (rank >= MAX_PREVIEWS || Date.now() - heardAt > FORGOTTEN_MS) this.previews.delete(id);
    });
  }

  private joinPart(input: unknown): string | undefined {
    const { id, part, of, data } = validate(partSchema, input);
    const parts = this.unfinished.get(id) ?? [];
    this.unfinished.delete(id);
    if (part !== parts.length || part >= of) throw REFUSED;
    if (parts.push(data) === of) return parts.join('');
    this.unfinished.set(id, parts);
    dropOldest(this.unfinished, MAX_PREVIEWS);
    return undefined;
  }
}
