/**
 * Usage: node static_server.ts DIRECTORY PORT
 * Serves the files of one flat directory on loopback, with no special headers.
 */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join } from "node:path";

const LOOPBACK_ADDRESS = "127.0.0.1";
const CONTENT_TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".png", "image/png"],
]);

/** Answers `request` with a file of `directory`, which is published under the URL path `basePath`. */
export function sendFile(
  directory: string,
  basePath: string,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const path = request.url?.replace(/\?.*/, "") ?? "";
  const name = path.slice(basePath.length) || "index.html";
  if (!path.startsWith(basePath) || !/^\w[\w.-]*$/.test(name)) {
    response.writeHead(404).end();
    return;
  }
  const headers = {
    "Content-Type": CONTENT_TYPES.get(extname(name)) ?? "application/octet-stream",
  };
  readFile(join(directory, name)).then(
    (content) => response.writeHead(200, headers).end(content),
    () => response.writeHead(404).end(),
  );
}

/** Returns the server's origin. A `port` of 0 selects a free one. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  await once(server.listen(port, LOOPBACK_ADDRESS), "listening");
  const address = server.address();
  return `http://${LOOPBACK_ADDRESS}:${typeof address === "object" ? address?.port : port}`;
}

if (import.meta.main) {
  const [directory = ".", port = "0"] = process.argv.slice(2);
  const server = createServer((request, response) => sendFile(directory, "/", request, response));
  try {
    console.log(
      `Mobyrinth is at ${await listenOnLoopback(server, Number(port))}/ (Ctrl+C stops it)`,
    );
  } catch (error) {
    console.error(`${String(error)}. Choose another port, as in \`make serve PORT=8001\`.`);
    process.exitCode = 1;
  }
}
