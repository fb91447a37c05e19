import { Model, type ModelOptions } from "@dismouse/disentangle";

const models = new Map<ModelOptions["device"], Model>();

/** The model that lies beside the page, on the device that this worker's address names unless one is given. */
export async function openModel(device = deviceInAddress()): Promise<Model> {
  return models.get(device) ?? models.getOrInsert(device, await Model.open(await fetchModel(), { device }));
}

function deviceInAddress(): ModelOptions["device"] {
  // The engine refuses a name that it does not know.
  return (new URLSearchParams(location.search).get("device") ?? "auto") as ModelOptions["device"];
}

async function fetchModel(): Promise<Uint8Array> {
  const response = await fetch("model.safetensors");
  if (!response.ok) throw new Error(`model.safetensors did not load (status ${response.status}).`);
  return response.bytes();
}
