import {
  createRandom,
  rowOf,
  WINDOW_SAMPLES,
  type JobOptions,
  type Matrix,
  type MouseWindow,
} from "@dismouse/preprocess";
import { UMAP } from "umap-js";
import type { WindowCodes } from "../embeddings.ts";
import { movingRows, rowsByPerson, spread } from "./sampling.ts";

/** Some of the windows, laid out in two dimensions by each code. */
export interface CodeMaps {
  /** The window of each point. */
  rows: number[];
  /** `[points, 2]`. */
  user: number[][];
  nonuser: number[][];
  /** Whether there were so few windows that overlapping ones are shown. */
  overlapping: boolean;
}

const MAX_POINTS = 1200;
const MIN_POINTS = 10;

/** UMAP of E_user and of E_nonuser. It is never told who is who. */
export function mapCodes(
  windows: readonly MouseWindow[],
  codes: WindowCodes,
  { seed = 0, onProgress }: JobOptions & { seed?: number } = {},
): CodeMaps | undefined {
  const { rows, overlapping } = mappedRows(windows);
  if (rows.length < MIN_POINTS) return undefined;
  const user = project(codes.user, rows, seed);
  onProgress?.(1, 2);
  return { rows, user, nonuser: project(codes.nonuser, rows, seed), overlapping };
}

/** The windows that {@link mapCodes} shows. Only these need codes. */
export function mappedRows(windows: readonly MouseWindow[]): Pick<CodeMaps, "rows" | "overlapping"> {
  const moving = movingRows(windows);
  // Overlapping windows are near-copies, and would draw clusters whatever the code holds.
  const apart = moving.filter((row) => windows[row].start % WINDOW_SAMPLES === 0);
  const overlapping = apart.length < MIN_POINTS;
  const people = spread(rowsByPerson(windows, overlapping ? moving : apart), MAX_POINTS);
  const rows = people.flatMap((own) => spread(own, Math.floor(MAX_POINTS / people.length)));
  return { rows, overlapping };
}

function project(code: Matrix, rows: readonly number[], seed: number): number[][] {
  const random = createRandom(seed, "map").uniform;
  const umap = new UMAP({ nNeighbors: Math.min(15, rows.length >> 1), minDist: 0.4, nEpochs: 200, random });
  return umap.fit(rows.map((row) => Array.from(rowOf(code, row))));
}
