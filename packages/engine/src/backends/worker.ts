import * as runtime from "onnxruntime-node";
import { move, transferableSymbol, valueSymbol } from "piscina";
import type { Arrays } from "../engine.ts";
import { openSession, type Session } from "./session.ts";

export interface Task {
  id: number;
  model: Uint8Array;
  shards: Arrays[];
  /** The programs still in use; the worker frees the others. */
  alive: Set<number>;
}

const sessions = new Map<number, Session>();

export default async function runTask({ id, model, shards, alive }: Task): Promise<Arrays[]> {
  for (const [known, session] of sessions) {
    if (!alive.has(known) && sessions.delete(known)) await session.release();
  }
  const session = sessions.get(id) ?? (await openSession(runtime, model.slice(), "cpu"));
  sessions.set(id, session);
  const outputs: Arrays[] = [];
  for (const inputs of shards) outputs.push(await session.run(inputs));
  const buffers = outputs.flatMap((arrays) => Object.values(arrays)).map(({ buffer }) => buffer as ArrayBuffer);
  return move({ [transferableSymbol]: buffers, [valueSymbol]: outputs }) as unknown as Arrays[];
}
