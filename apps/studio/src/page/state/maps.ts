import type { Recording } from "@dismouse/preprocess";
import { computed, effect, signal, untracked } from "@preact/signals-core";
import { least } from "d3-array";
import type { MapPoint } from "../../worker/jobs.ts";
import { forget, runJob, statusAt } from "./jobs.ts";
import { recordings } from "./library.ts";
import { selection } from "./selection.ts";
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

/** The point that is nearest in time to the chosen window, if its recording has any. */
export const chosenPoint = computed(() => {
  const { recording, startMs } = selection.value;
  const own = maps.value?.points.filter((point) => point.recording === recording) ?? [];
  return least(own, (point) => Math.abs(point.startMs - startMs));
});

let mapped: Recording[] | undefined;

effect(() => {
  const [all, isShown] = [recordings.value, tab.value === "explore"];
  untracked(() => {
    if (all !== mapped) {
      [mapped, maps.value] = [all, undefined];
      forget("map");
    }
    if (isShown && all.length > 0 && !maps.value && !statusAt("map").value) void drawMaps();
  });
});
