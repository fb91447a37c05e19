import { z } from "zod";
import { InputError } from "../errors.ts";
import { FORMATS, ROLES, TIME_UNITS, UNITS, type ReadOptions, type TimeUnit } from "./options.ts";

const name = z.string().trim().min(1);
const positive = z.number().positive();

const pathPattern = name.refine((pattern) => {
  const names = pattern.match(/\{\w*\}/g) ?? [];
  return new Set(names).size === names.length && names.every((part) => /^\{[a-z_]/i.test(part));
}, "each {name} must start with a letter and appear once");

const encoding = name.refine((label) => {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}, "this is not the name of an encoding");

const schema = z.strictObject({
  version: z.literal(1),
  description: z.string().optional(),
  format: z.enum(FORMATS).optional(),
  encoding: encoding.optional(),
  header: z.array(z.string()).min(3).optional(),
  columns: z.partialRecord(z.enum(ROLES), name).optional(),
  timeUnit: z.enum(Object.keys(TIME_UNITS) as TimeUnit[]).optional(),
  units: z.enum(UNITS).optional(),
  screen: z.strictObject({ width: positive, height: positive }).optional(),
  mouse: z
    .strictObject({ cpi: positive, sensitivity: positive, ecpi: positive, acceleration: z.boolean() })
    .partial()
    .optional(),
  events: z.record(z.string(), z.enum(["move", "down", "up", "scroll", "click", "ignore"])).optional(),
  buttons: z.record(z.string(), z.enum(["left", "right", "middle", "other"])).optional(),
  path: pathPattern.optional(),
  rename: z.record(name, name).optional(),
  recode: z.record(name, z.record(z.string(), z.string())).optional(),
  ignore: z.array(name).optional(),
  skipBadRows: z.boolean().optional(),
});

/** The options that a data-set file holds. `file` names it in messages. */
export function parseDataset(text: string, file: string): ReadOptions {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new InputError(`${file}: this is not valid JSON (${(cause as Error).message}). Mend the data-set file.`, {
      cause,
    });
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new InputError(
    `${file}: ${faults.join("; ")}. Mend the data-set file, whose keys are ${Object.keys(schema.shape).join(", ")}.`,
  );
}
