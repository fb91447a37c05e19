import type { Recording } from "@dismouse/preprocess";
import { effect, signal, untracked } from "@preact/signals-core";
import type { MapPoint } from "../../worker/jobs.ts";
import { forget, runJob, statusAt } from "./jobs.ts";
import { recordings } from "./library.ts";
import { tab } from "./tab.ts";

export interface Point extends Omit<MapPoint, "recording"> {
  recording: Recording;
}

export const maps = signal<{ points: Point[]; device: string }>();

export async function drawMaps(): Promise<void> {
  const all = recordings.value;
  const found = await runJob("map", "Mapping windows", (api) => api.map(all));
  if (found)
    maps.value = { ...found, points: found.points.map((point) => ({ ...point, recording: all[point.recording] })) };
}

recordings.subscribe(() => {
  maps.value = undefined;
  forget("map");
});

effect(() => {
  const isWanted = recordings.value.length > 0 && tab.value === "explore";
  untracked(() => isWanted && !maps.value && !statusAt("map").value && void drawMaps());
});
