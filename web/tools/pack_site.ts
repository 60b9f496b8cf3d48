/**
 * Usage: node pack_site.ts WASM_DIRECTORY SITE_DIRECTORY
 * Writes the static site from mobyrinth.mjs, mobyrinth.wasm and data/ in WASM_DIRECTORY.
 */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { encodeArchive, type FileMap, type Resource, type SiteManifest } from "../src/archive.ts";
import { Converter, partitionData } from "./data_files.ts";

const HASH_DIGITS = 12;
const ICON_SIZES = [192, 512];
const THEME_COLOUR = "#2a2050";

const [wasmDirectory, siteDirectory] = process.argv.slice(2);
if (!wasmDirectory || !siteDirectory) {
  throw new Error("usage: node pack_site.ts WASM_DIRECTORY SITE_DIRECTORY");
}
const sourceDirectory = join(import.meta.dirname, "..");
const dataDirectory = join(wasmDirectory, "data");
const converter = new Converter(join(wasmDirectory, "converted"));
const compiledGamePath = resolve(wasmDirectory, "mobyrinth.mjs");
const siteFiles = new Map<string, Uint8Array | string>();

/** Adds NAME.HASH.EXTENSION to the site, so that no cache can mix versions, and returns that name. */
function addHashedFile(name: string, extension: string, content: Uint8Array | string): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, HASH_DIGITS);
  const fileName = `${name}.${hash}.${extension}`;
  siteFiles.set(fileName, content);
  return fileName;
}

/** The extension is not .gz, for which some hosts make the browser decompress the file. */
function addResource(name: string, content: Uint8Array): Resource {
  const compressed = gzipSync(content, { level: 9 });
  return { url: addHashedFile(name, "bin", compressed), size: compressed.length };
}

async function addArchive(name: string, files: FileMap): Promise<Resource> {
  return addResource(name, await encodeArchive(files).bytes());
}

async function addGame(programPath: string): Promise<SiteManifest> {
  const { initialFiles, deferredGroups } = await partitionData(dataDirectory, converter);
  const deferredData = [];
  for (const [name, { files, isOptional }] of deferredGroups) {
    deferredData.push({ ...(await addArchive(name, files)), paths: [...files.keys()], isOptional });
  }
  const program = addResource("program", readFileSync(programPath));
  return { program, initialData: await addArchive("data", initialFiles), deferredData };
}

async function addIcon(size: number) {
  const source = join(dataDirectory, "assets/icons/app.png");
  const image = await converter.convertFile(source, (output) => [
    "convert",
    source,
    "-resize",
    `${size}x${size}`,
    "-strip",
    `png:${output}`,
  ]);
  return {
    src: addHashedFile(`icon-${size}`, "png", image),
    sizes: `${size}x${size}`,
    type: "image/png",
  };
}

function bundleScript(entryPath: string, constants: Record<string, unknown>): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(sourceDirectory, entryPath)],
    alias: { "compiled-game": compiledGamePath },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const manifest = await addGame(join(wasmDirectory, "mobyrinth.wasm"));
const icons = await Promise.all(ICON_SIZES.map(addIcon));
const webManifest = {
  name: "Mobyrinth",
  start_url: "index.html",
  scope: ".",
  display: "fullscreen",
  background_color: THEME_COLOUR,
  theme_color: THEME_COLOUR,
  icons,
};
const pageUrls = new Map([
  ["icon", icons[0]?.src],
  ["manifest", addHashedFile("manifest", "json", JSON.stringify(webManifest))],
  ["script", addHashedFile("page", "js", bundleScript("src/main.ts", { SITE_MANIFEST: manifest }))],
]);
const optional = manifest.deferredData
  .filter((archive) => archive.isOptional)
  .map(({ url }) => url);
const required = [...siteFiles.keys()].filter((url) => !optional.includes(url)).toSorted();
const template = readFileSync(join(sourceDirectory, "index.html"), "utf8");
siteFiles.set(
  "index.html",
  template.replaceAll(/\{\{(\w+)\}\}/g, (_, name: string) => pageUrls.get(name) ?? ""),
);
siteFiles.set(
  "service_worker.js",
  bundleScript("worker/service_worker.ts", { SITE_FILES: { required, optional } }),
);

rmSync(siteDirectory, { recursive: true, force: true });
mkdirSync(siteDirectory, { recursive: true });
for (const [name, content] of siteFiles) {
  writeFileSync(join(siteDirectory, name), content);
}
