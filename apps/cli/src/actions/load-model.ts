import type { Model, ModelOptions } from "@dismouse/disentangle";
import { loadModel, loadPretrained } from "@dismouse/disentangle/node";
import type { ModelFlags } from "@dismouse/terminal";
import { notice } from "@dismouse/terminal/io";

/** Loads `--model`, or the shipped one, on `--device`, and says which device is in use. */
export async function openModel({ model: path, ...flags }: ModelFlags): Promise<Model> {
  // The engine refuses a name that it does not know.
  const device = flags.device as ModelOptions["device"];
  const model = await (path === undefined ? loadPretrained({ device }) : loadModel(path, { device }));
  notice(`Device: ${model.device}`);
  return model;
}
