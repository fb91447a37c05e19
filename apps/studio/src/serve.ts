import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "@dismouse/preprocess";
import openInBrowser from "open";
import sirv from "sirv";
import { POLICY } from "./policy.ts";
import { MODEL_NAME, readModel, SITE_PATH, type SiteOptions } from "./site.ts";

/** Settings of {@link serveStudio}. */
export interface ServeOptions extends SiteOptions {
  /** Default: any free port. */
  port?: number;
  /** Where the page runs its long jobs. Default: WebGPU if the browser has a GPU. */
  device?: "cpu" | "webgpu";
  /** Whether to open the page in the default browser. Default false. */
  open?: boolean;
}

/** A running server. Dispose of it to stop it. */
export interface Studio extends AsyncDisposable {
  url: string;
}

const HOST = "127.0.0.1";
// Another name means that a foreign site has pointed its DNS here. Any port will do, since tunnels change it.
const OWN_NAMES = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const HEADERS = new Map([
  ["Content-Security-Policy", `${POLICY}; frame-ancestors 'none'`],
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["X-Content-Type-Options", "nosniff"],
  ["Cache-Control", "no-cache"],
]);

/** Serves the page and the model on loopback. It takes no uploads. */
export async function serveStudio(options: ServeOptions = {}): Promise<Studio> {
  const { port = 0, site = SITE_PATH, device, open = false } = options;
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new InputError(`There is no port ${port}. Give a whole number up to 65535.`);
  }
  const model = await readModel(options.model);
  const files = sirv(site, { etag: true });
  const server = createServer((request, response) => {
    response.setHeaders(HEADERS);
    // The page asks for no ranges, and sirv throws on one that is reversed.
    delete request.headers.range;
    if (!OWN_NAMES.test(request.headers.host ?? "")) response.writeHead(403).end(`Open the studio at ${HOST}.\n`);
    else if (request.method !== "GET" && request.method !== "HEAD")
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (request.url === `/${MODEL_NAME}`)
      response.setHeader("Content-Type", "application/octet-stream").end(model);
    else files(request, response);
  });
  await once(server.listen(port, HOST), "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EADDRINUSE" ? "it is in use" : cause.message;
    throw new InputError(`Cannot listen on port ${port}: ${reason}. Choose another with --port.`, { cause });
  });
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/${device ? `?device=${device}` : ""}`;
  if (open) await openInBrowser(url);
  return {
    url,
    [Symbol.asyncDispose]() {
      server.closeAllConnections();
      return server[Symbol.asyncDispose]();
    },
  };
}
