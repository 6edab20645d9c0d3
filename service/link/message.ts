import { z } from 'zod';
import { recordSchema, shortText } from '../../audit/profile/file';
import { LINK_LIMITS, type Message, TILE_SIDE } from '../../runtime/debug/protocol';

const MAX_PAGE_SIDE = 4096;

const whole = z.number().int().nonnegative();
const amount = z.number().nonnegative().finite();
const pixel = whole.max(MAX_PAGE_SIDE);
const list = <T extends z.ZodTypeAny>(item: T, most: number): z.ZodPipeline<z.ZodArray<z.ZodAny>, z.ZodArray<T>> =>
  // The length is checked first, so that an over-long list is refused without looking at its items.
  z.array(z.any()).max(most).pipe(z.array(item));

/** Anyone on the LAN can send one of these, so every part of it is bounded. */
export const messageSchema: z.ZodType<Message, z.ZodTypeDef, unknown> = z.object({
  session: z.string().max(32),
  sequence: whole,
  title: shortText,
  sample: z.object({ time: amount, drawCalls: amount, textureBytes: amount, redraws: amount, uploads: amount }),
  pages: list(
    z.object({ id: whole, kind: z.enum(['dynamic', 'char', 'lens']), width: pixel.min(1), height: pixel.min(1) }),
    LINK_LIMITS.pages,
  ),
  cells: list(
    z.object({
      id: whole,
      page: whole,
      x: pixel,
      y: pixel,
      width: pixel,
      height: pixel,
      state: z.enum(['live', 'dead', 'duplicate', 'sprite']),
      text: shortText,
      style: shortText,
      born: amount,
      owners: list(whole, LINK_LIMITS.owners),
    }),
    LINK_LIMITS.cellsPerMessage,
  ),
  removedCells: list(whole, LINK_LIMITS.cellsPerMessage),
  tiles: list(
    z.object({
      page: whole,
      x: pixel.multipleOf(TILE_SIDE),
      y: pixel.multipleOf(TILE_SIDE),
      pixels: z
        .string()
        .max(TILE_SIDE ** 2 * 6)
        .regex(/^[\w+/]*=*$/),
      deflated: z.boolean(),
    }),
    LINK_LIMITS.tilesPerMessage,
  ),
  places: list(z.object({ number: whole, id: shortText, path: shortText }), LINK_LIMITS.placesPerMessage),
  events: list(
    z.object({ time: amount, kind: z.enum(['lost', 'fallback']), count: whole, text: shortText }),
    LINK_LIMITS.events,
  ),
  recording: whole,
  records: list(recordSchema.extend({ number: whole }), LINK_LIMITS.placesPerMessage),
});

/** One GET request's share of a message. */
export const partSchema = z.object({
  id: z.string().max(32),
  part: z.coerce.number().int().nonnegative(),
  of: z.coerce
    .number()
    .int()
    .positive()
    .max(Math.ceil(LINK_LIMITS.messageLength / LINK_LIMITS.partLength)),
  data: z.string().max(LINK_LIMITS.partLength),
});
