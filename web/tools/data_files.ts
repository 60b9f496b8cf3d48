/** Converts the game's data for the web, and divides it into the initial and the deferred archives. */

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";

import type { FileMap } from "../src/archive.ts";

const INITIAL_SKY = "assets/skies/morning.png";
const SKY_JPEG_OPTIONS = ["-quality", "82", "-sampling-factor", "4:4:4", "-strip"];
/** Fonts whose subsets, of the characters in TEXT_FILES and in Latin-1, are initial data. */
const MAIN_FONTS = /^fonts\/Mplus1-/;
const TEXT_FILES = /^(assets\/lang|levels)\//;
const SUBSET_UNICODES = "20-7e,a0-ff,2010-2027,2190-2193,2212,fffd";
/** The page's icon replaces the window's. */
const UNUSED_FILES = /\.(py|svg|md|sh)$|^assets\/icons\/app\.png$/;

export interface DeferredGroup {
  files: FileMap;
  isOptional: boolean;
}

export interface PartitionedData {
  initialFiles: FileMap;
  deferredGroups: Map<string, DeferredGroup>;
}

/** Returns the archive that the file `path` is deferred to, or undefined for initial data. */
function classifyFile(path: string): { name: string; isOptional: boolean } | undefined {
  const name = basename(path).replace(/\.\w+$/, "");
  const track = /^assets\/sound\/(?!step_)(.+)_(front|back)\.ogg$/.exec(path)?.[1];
  if (track) {
    return { name: `music-${track}`, isOptional: true };
  }
  if (path.startsWith("assets/sound/")) {
    return { name: "sound-effects", isOptional: false };
  }
  if (/^fonts\/.*\.(otf|ttf|ttc)$/.test(path)) {
    return { name: `font-${name}`, isOptional: !MAIN_FONTS.test(path) };
  }
  const imageType = /^assets\/(skies|wipes)\/.*\.png$/.exec(path)?.[1];
  return imageType && path !== INITIAL_SKY
    ? { name: `${imageType}-${name}`, isOptional: false }
    : undefined;
}

/** Runs conversion programs, and keeps their results in a directory, by a hash of their inputs. */
export class Converter {
  readonly #directory: string;

  constructor(cacheDirectory: string) {
    this.#directory = cacheDirectory;
    mkdirSync(cacheDirectory, { recursive: true });
  }

  /** `makeCommand` returns the program and its arguments for the output file that it is given. */
  async convertFile(inputPath: string, makeCommand: (outputPath: string) => [string, ...string[]]) {
    const hash = createHash("sha256")
      .update(readFileSync(inputPath))
      .update(makeCommand("").join());
    const outputPath = join(this.#directory, hash.digest("hex"));
    if (!existsSync(outputPath)) {
      const [program, ...argumentList] = makeCommand(`${outputPath}.tmp`);
      await promisify(execFile)(program, argumentList);
      renameSync(`${outputPath}.tmp`, outputPath);
    }
    return readFileSync(outputPath);
  }

  /** Returns the path of a file that contains `text`. */
  writeText(text: string): string {
    const path = join(this.#directory, createHash("sha256").update(text).digest("hex"));
    writeFileSync(path, text);
    return path;
  }
}

/** Lists the files below `directory`, whose subdirectories may be symbolic links. */
function listFiles(directory: string): string[] {
  return globSync("*", { cwd: directory })
    .flatMap((name) =>
      globSync("**", { cwd: join(directory, name) }).map((path) => join(name, path)),
    )
    .filter((path) => !UNUSED_FILES.test(path) && statSync(join(directory, path)).isFile())
    .toSorted();
}

export async function partitionData(
  directory: string,
  converter: Converter,
): Promise<PartitionedData> {
  const paths = listFiles(directory);
  const texts = paths
    .filter((path) => TEXT_FILES.test(path))
    .map((path) => readFileSync(join(directory, path), "utf8"));
  const textPath = converter.writeText([...new Set(texts.join(""))].toSorted().join(""));
  const data: PartitionedData = { initialFiles: new Map(), deferredGroups: new Map() };
  for (const path of paths) {
    const source = join(directory, path);
    // The image decoder detects the format from the content, so a sky keeps its name.
    const content = /^assets\/skies\/.*\.png$/.test(path)
      ? await converter.convertFile(source, (output) => [
          "convert",
          source,
          ...SKY_JPEG_OPTIONS,
          `jpeg:${output}`,
        ])
      : readFileSync(source);
    const archive = classifyFile(path);
    if (!archive) {
      data.initialFiles.set(path, content);
      continue;
    }
    const group = data.deferredGroups.get(archive.name) ?? {
      files: new Map(),
      isOptional: archive.isOptional,
    };
    data.deferredGroups.set(archive.name, group);
    group.files.set(path, content);
    const placeholder = MAIN_FONTS.test(path)
      ? await converter.convertFile(source, (output) => [
          "hb-subset",
          source,
          `--text-file=${textPath}`,
          `--unicodes+=${SUBSET_UNICODES}`,
          "--no-hinting",
          `--output-file=${output}`,
        ])
      : new Uint8Array();
    data.initialFiles.set(path, placeholder);
  }
  return data;
}
