import { expose } from "comlink";
import { jobs } from "./jobs.ts";
import { mixer } from "./mixing.ts";

const api = { ...jobs, ...mixer };

export type WorkerApi = typeof api;

expose(api);
