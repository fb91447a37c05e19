import { compileRows, frozen, type Engine, type Parameters } from "@dismouse/engine";
import type { EmbedUsers, Preset } from "../preset.ts";
import { buildRows, writeWindow } from "../window-inputs.ts";

/** Embeds tracks that are one window long, with weights that are still being trained. */
export function embedderOf(engine: Engine, preset: Preset, parameters: Parameters): EmbedUsers {
  const { network, rowShapes, shardRows } = preset.encoders;
  return async (tracks, replacements) => {
    const weights = frozen({ ...parameters, ...replacements });
    using program = compileRows(engine, (inputs) => ({ user: network(weights, inputs).user }), rowShapes, shardRows);
    const rows = buildRows(rowShapes, tracks.length, (row, i) =>
      writeWindow(row, tracks[i], 0, preset.areaOf(tracks[i])),
    );
    return (await program.run(rows)).user;
  };
}
