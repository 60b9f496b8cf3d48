/**
 * The container of data files: a line of JSON that lists each file's path and size, followed by the
 * files' bytes. A published archive is also gzipped, because a plain host may not compress.
 */

export type FileMap = Map<string, Uint8Array<ArrayBuffer>>;

/** A gzipped file of the site. `url` is relative to the page and contains a hash of the content. */
export interface Resource {
  url: string;
  size: number;
}

export interface DeferredArchive extends Resource {
  /** The files that it contains, relative to the data directory. */
  paths: string[];
  /** True if play does not wait for it. It is then not downloaded for offline use in advance. */
  isOptional: boolean;
}

export interface SiteManifest {
  program: Resource;
  initialData: Resource;
  deferredData: DeferredArchive[];
}

const LINE_FEED = 10;

export function encodeArchive(files: FileMap): Blob {
  const index = [...files].map(([path, bytes]) => [path, bytes.length]);
  return new Blob([JSON.stringify(index), "\n", ...files.values()]);
}

export function decodeArchive(bytes: Uint8Array<ArrayBuffer>): FileMap {
  let offset = bytes.indexOf(LINE_FEED) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  return new Map(index.map(([path, size]) => [path, bytes.subarray(offset, (offset += size))]));
}
