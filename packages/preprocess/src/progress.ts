/** What every long job accepts. */
export interface JobOptions {
  onProgress?: (done: number, total: number) => void;
  signal?: AbortSignal;
}
