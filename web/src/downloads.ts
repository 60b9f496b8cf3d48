/** Downloads the site's resources, with retries, and the deferred data files on demand. */

import { decodeArchive, type DeferredArchive, type Resource } from "./archive.ts";
import { DATA_DIRECTORY } from "./directories.ts";
import { writeFile, type GameModule } from "./game_module.ts";
import { hideNotice, showNotice } from "./notices.ts";

const FIRST_RETRY_DELAY_MS = 500;
const MAX_RETRY_DELAY_MS = 8000;
/** A download that receives nothing for this long has failed. */
const STALL_TIMEOUT_MS = 20_000;

type ProgressCallback = (receivedBytes: number) => void;

const failingResources = new Set<Resource>();

async function fetchAndDecompress(url: string, onProgress?: ProgressCallback) {
  const abortController = new AbortController();
  const startTimeout = () => setTimeout(() => abortController.abort(), STALL_TIMEOUT_MS);
  let timeout = startTimeout();
  let receivedBytes = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      clearTimeout(timeout);
      timeout = startTimeout();
      receivedBytes += chunk.length;
      onProgress?.(receivedBytes);
      controller.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(url, { signal: abortController.signal });
    if (!response.ok || !response.body) {
      throw new Error(`${url}: HTTP status ${response.status}`);
    }
    const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } finally {
    clearTimeout(timeout);
  }
}

async function waitBeforeRetry(attempt: number): Promise<void> {
  const delayMs = Math.min(FIRST_RETRY_DELAY_MS * 2 ** attempt, MAX_RETRY_DELAY_MS);
  await new Promise((resolve) => setTimeout(resolve, delayMs));
}

/** Retries until it succeeds. An optional resource is not requested while the browser is offline. */
export async function downloadResource(
  resource: Resource & { isOptional?: boolean },
  onProgress?: ProgressCallback,
): Promise<Uint8Array<ArrayBuffer>> {
  for (let attempt = 0; ; attempt++) {
    if (
      resource.isOptional &&
      !navigator.onLine &&
      !(await globalThis.caches?.match(resource.url))
    ) {
      await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    }
    try {
      const bytes = await fetchAndDecompress(resource.url, onProgress);
      if (failingResources.delete(resource) && failingResources.size === 0) {
        hideNotice("downloadFailed");
      }
      return bytes;
    } catch (error) {
      if (!failingResources.has(resource)) {
        console.warn(error);
        failingResources.add(resource);
        showNotice("downloadFailed");
      }
      await waitBeforeRetry(attempt);
    }
  }
}

/** The data directory, whose deferred files have placeholder content until they are requested. */
export class DataFiles {
  readonly #game: GameModule;
  readonly #onDownloaded: () => void;
  readonly #pendingArchives = new Map<string, DeferredArchive>();
  readonly #downloads = new Map<DeferredArchive, Promise<void>>();

  constructor(game: GameModule, initialData: Uint8Array<ArrayBuffer>, onDownloaded: () => void) {
    this.#game = game;
    this.#onDownloaded = onDownloaded;
    this.#extractArchive(initialData);
    for (const archive of SITE_MANIFEST.deferredData) {
      for (const path of archive.paths) {
        this.#pendingArchives.set(`${DATA_DIRECTORY}/${path}`, archive);
      }
    }
  }

  isPending(path: string): boolean {
    return this.#pendingArchives.has(path);
  }

  requestFile(path: string): void {
    const archive = this.#pendingArchives.get(path);
    if (archive) {
      void this.#downloadArchive(archive);
    }
  }

  /** Downloads every archive that is not optional. */
  async downloadRequiredFiles(): Promise<void> {
    const archives = SITE_MANIFEST.deferredData.filter((archive) => !archive.isOptional);
    await Promise.all(archives.map((archive) => this.#downloadArchive(archive)));
  }

  #downloadArchive(archive: DeferredArchive): Promise<void> {
    const download =
      this.#downloads.get(archive) ??
      downloadResource(archive).then((bytes) => {
        this.#extractArchive(bytes);
        this.#onDownloaded();
      });
    this.#downloads.set(archive, download);
    return download;
  }

  #extractArchive(archive: Uint8Array<ArrayBuffer>): void {
    for (const [path, bytes] of decodeArchive(archive)) {
      writeFile(this.#game, `${DATA_DIRECTORY}/${path}`, bytes);
      this.#pendingArchives.delete(`${DATA_DIRECTORY}/${path}`);
    }
  }
}
