import { existsSync } from 'fs';
import { z } from 'zod';
import { parseJson } from '../json';
import { describeError, InputError } from '../text';
import { readText } from './files';

export const SETTINGS_FILE = 'label-lens.json';

export const targetSchema = z.enum(['web', 'minigame', 'native']);
export const rendererSchema = z.enum(['stock', 'lens']);

const budgetSchema = z
  .object({
    /** Globs of the scenes and prefabs that it applies to. */
    files: z.array(z.string().min(1)).default(['**']),
    drawCalls: z.number().nonnegative().optional(),
    textureMiB: z.number().nonnegative().optional(),
  })
  .strict();

const settingsSchema = z
  .object({
    formatVersion: z.literal(1).default(1),
    target: targetSchema.optional(),
    /** Device pixels per design pixel. */
    screenScale: z.number().min(1).max(4).default(2),
    ignore: z.array(z.string().min(1)).default([]),
    pinned: z.array(z.string()).default([]),
    budgets: z.array(budgetSchema).default([]),
    failBuildOverBudget: z.boolean().default(false),
  })
  .strict();

export type Settings = z.infer<typeof settingsSchema>;

/** Validates data from outside, and names the first field that is wrong. */
export function validate<T>(schema: z.ZodType<T, z.ZodTypeDef, unknown>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const where = path.length > 0 ? `${path.join('.')}: ` : '';
  throw new InputError({ en: `${where}${message}.`, zh: `内容不符合格式（${where}${message}）。` });
}

/** Reads one of our own JSON files. Unlike a broken scene, a broken one of these stops the command. */
export function readOwnFile<T>(root: string, file: string, schema: z.ZodType<T, z.ZodTypeDef, unknown>): T {
  try {
    return validate(schema, parseJson(readText(`${root}/${file}`)));
  } catch (error) {
    const { en, zh } = describeError(error);
    throw new InputError({ en: `${file} cannot be used. ${en}`, zh: `无法使用 ${file}。${zh}` });
  }
}

export function readSettings(root: string): Settings {
  const exists = existsSync(`${root}/${SETTINGS_FILE}`);
  return exists ? readOwnFile(root, SETTINGS_FILE, settingsSchema) : settingsSchema.parse({});
}
