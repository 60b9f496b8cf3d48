/** A loopback host for the built site, Chromium, and a driver that reads the game's trace. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import {
  chromium,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "playwright-core";

import { listenOnLoopback, sendFile } from "../tools/static_server.ts";

export const BUILD_DIRECTORY = resolve(process.env["BUILD_DIRECTORY"] ?? "build");
export const TIMEOUT_MS = Number(process.env["TEST_TIMEOUT_MS"] ?? 120_000);
const POLL_INTERVAL_MS = 25;
/** Not the root, so that an absolute URL in the site fails. */
const BASE_PATH = "/games/m%C3%B6bius/";
const SMALL_VIEWPORT = { width: 480, height: 300 };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function waitUntil(description: string, predicate: () => unknown): Promise<void> {
  const deadlineMs = performance.now() + TIMEOUT_MS;
  while (!(await predicate())) {
    assert.ok(performance.now() < deadlineMs, `timeout while waiting for ${description}`);
    await sleep(POLL_INTERVAL_MS);
  }
}

/** Runs a native program of the build, and returns its standard output. */
export function runNativeProgram(name: string, argumentList: string[], input = ""): string {
  return execFileSync(join(BUILD_DIRECTORY, name), argumentList, {
    input,
    encoding: "utf8",
  }).trim();
}

export function makeLevelCode(objects: string, sky = "morning"): string {
  const level = `[level]\nname = Test\nsky = ${sky}\n[objects]\n${objects}\n`;
  return runNativeProgram("mobyrinth-cli", ["share", "-"], level);
}

export class GameTab {
  readonly page: Page;
  readonly lines: string[] = [];
  readonly errors: string[] = [];
  #nextLineIndex = 0;

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("console", (message) => {
      const isError =
        message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text());
      (isError ? this.errors : this.lines).push(message.text());
    });
  }

  /** Consumes the trace up to the first line that starts with `prefix`, if there is one. */
  takeLine(prefix: string): string | undefined {
    const index = this.lines.findIndex(
      (line, lineIndex) => lineIndex >= this.#nextLineIndex && line.startsWith(prefix),
    );
    this.#nextLineIndex = Math.max(this.#nextLineIndex, index + 1);
    return this.lines[index];
  }

  async waitForLine(prefix: string): Promise<void> {
    try {
      await waitUntil(`"${prefix}"`, () => this.takeLine(prefix));
    } catch (error) {
      throw new Error([...this.lines.slice(-10), ...this.errors].join("\n"), { cause: error });
    }
  }

  /** Repeats `action` until the line appears, because an opening or a wipe consumes one input. */
  async repeatUntilLine(prefix: string, action: () => Promise<void>): Promise<void> {
    await waitUntil(`"${prefix}"`, async () => {
      await action();
      await this.waitForFrames();
      return this.takeLine(prefix);
    });
  }

  async waitForFrames(): Promise<void> {
    await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  async pressKeys(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.waitForFrames();
    }
  }

  async waitForFirstFrame(): Promise<void> {
    await this.page.waitForFunction(() => performance.getEntriesByName("first-frame").length > 0);
  }

  async reloadPage(): Promise<void> {
    await this.page.reload();
    await this.waitForFirstFrame();
  }

  /** Returns the concatenated content of the stored files whose paths contain `pathPart`. */
  async readStoredFiles(pathPart: string): Promise<string> {
    return this.page.evaluate(
      (part) =>
        Object.entries<string>(localStorage)
          .filter(([key]) => key.startsWith("mobyrinth:file:") && key.includes(part))
          .map(([, value]) =>
            new TextDecoder().decode(Uint8Array.from(value, (byte) => byte.charCodeAt(0))),
          )
          .join(""),
      pathPart,
    );
  }

  /** Walks right until the level is won. */
  async winByKeys(): Promise<void> {
    await this.repeatUntilLine("event win", () =>
      this.page.keyboard.press("ArrowRight", { delay: 200 }),
    );
  }
}

export class BrowserFixture {
  siteDirectory = join(BUILD_DIRECTORY, "web");
  siteUrl = "";
  /** The host closes the connection of each request whose URL matches. */
  failingUrls: RegExp | undefined;
  readonly temporaryDirectory = mkdtempSync(join(tmpdir(), "mobyrinth-web-"));
  readonly #tabs: GameTab[] = [];
  readonly #foreignUrls: string[] = [];
  readonly #server = createServer((request, response) => {
    if (this.failingUrls?.test(request.url ?? "")) {
      response.destroy();
    } else {
      sendFile(this.siteDirectory, BASE_PATH, request, response);
    }
  });
  readonly #browser;

  constructor(browserArguments: string[] = []) {
    this.#browser = chromium.launch({
      executablePath:
        process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
      args: ["--disable-quic", ...browserArguments],
    });
  }

  /** Creates a profile with empty storage. */
  async createProfile(options: BrowserContextOptions = {}): Promise<BrowserContext> {
    this.siteUrl ||= (await listenOnLoopback(this.#server, 0)) + BASE_PATH;
    const profile = await (
      await this.#browser
    ).newContext({
      viewport: SMALL_VIEWPORT,
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    profile.setDefaultTimeout(TIMEOUT_MS);
    profile.on("request", (request) => {
      if (!request.url().startsWith(this.siteUrl)) {
        this.#foreignUrls.push(request.url());
      }
    });
    return profile;
  }

  async createTab(profile: BrowserContext): Promise<GameTab> {
    const tab = new GameTab(await profile.newPage());
    this.#tabs.push(tab);
    return tab;
  }

  /** `suffix` continues the query, as "&edit" does, or is "#CODE". */
  getGameUrl(suffix = ""): string {
    return `${this.siteUrl}index.html?trace&quality=low${suffix}`;
  }

  async openGame(profile: BrowserContext, suffix = ""): Promise<GameTab> {
    const tab = await this.createTab(profile);
    await tab.page.goto(this.getGameUrl(suffix));
    await tab.waitForFirstFrame();
    return tab;
  }

  /** Closes all profiles. Fails if a tab logged an error or requested a URL outside the site. */
  async finishTest(): Promise<void> {
    const errors = this.#tabs.splice(0).flatMap((tab) => tab.errors);
    await Promise.all((await this.#browser).contexts().map((profile) => profile.close()));
    this.failingUrls = undefined;
    this.siteDirectory = join(BUILD_DIRECTORY, "web");
    assert.deepEqual([...errors, ...this.#foreignUrls.splice(0)], []);
  }

  async close(): Promise<void> {
    await (await this.#browser).close();
    this.#server.close().closeAllConnections();
    rmSync(this.temporaryDirectory, { recursive: true });
  }
}
