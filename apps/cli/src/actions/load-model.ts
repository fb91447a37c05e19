import type { Model } from "@dismouse/disentangle";
import { loadModel, loadPretrained } from "@dismouse/disentangle/node";
import type { ModelFlags } from "@dismouse/terminal";
import { notice } from "@dismouse/terminal/io";

/** Loads `--model`, or the shipped one, on `--device`, and says which device is in use. */
export async function openModel({ model: path, device }: ModelFlags): Promise<Model> {
  const model = await (path === undefined ? loadPretrained({ device }) : loadModel(path, { device }));
  notice(`Device: ${model.device}`);
  return model;
}
