/** Measures the browser version, and prints each figure beside its target. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import {
  BrowserFixture,
  BUILD_DIRECTORY,
  makeLevelCode,
  runNativeProgram,
} from "./browser_fixture.ts";

const LINK_BYTES_PER_SECOND = 10_000_000 / 8;
const LINK_LATENCY_MS = 20;
const REPLAY_PATH = "replays/1-morning/4-fight-fire-with-fire.replay";
const MIB = 1 << 20;

// ANGLE on the system's OpenGL driver, which the native program uses too. It needs a display.
const fixture = new BrowserFixture(["--use-angle=gl", "--ignore-gpu-blocklist", "--enable-gpu"]);

function printFigure(name: string, value: number, unit: string, target: string): void {
  console.log(
    `${name.padEnd(36)} ${value.toFixed(2).padStart(9)} ${unit.padEnd(5)} target: ${target}`,
  );
}

async function measureStart(): Promise<void> {
  const profile = await fixture.createProfile();
  const { page } = await fixture.createTab(profile);
  const session = await profile.newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LINK_LATENCY_MS,
    downloadThroughput: LINK_BYTES_PER_SECOND,
    uploadThroughput: LINK_BYTES_PER_SECOND,
  });
  await page.goto(fixture.getGameUrl());
  await page.waitForFunction(() => performance.getEntriesByName("first-frame").length > 0);
  const { firstFrameMs, downloadMs, byteCount } = await page.evaluate(() => {
    const startTime = performance.getEntriesByName("first-frame")[0]?.startTime ?? 0;
    const requests = performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter((entry) => entry.startTime < startTime);
    return {
      firstFrameMs: startTime,
      downloadMs: Math.max(...requests.map((entry) => entry.responseEnd)),
      byteCount: requests.reduce((sum, entry) => sum + entry.encodedBodySize, 0),
    };
  });
  printFigure("download before the first frame", byteCount / 1e6, "MB", "3");
  printFigure("end of that download at 10 Mbit/s", downloadMs / 1000, "s", "none");
  printFigure("first frame at 10 Mbit/s", firstFrameMs / 1000, "s", "3");
}

async function measurePausedGame(): Promise<void> {
  const profile = await fixture.createProfile();
  const tab = await fixture.openGame(profile, `#${makeLevelCode("goal = 9", "space")}`);
  await tab.repeatUntilLine("screen pause", () => tab.pressKeys("Escape"));
  const session = await profile.newCDPSession(tab.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const readTaskSeconds = async () => {
    await tab.page.waitForTimeout(5000);
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  };
  const startSeconds = await readTaskSeconds();
  printFigure(
    "CPU while paused, with music",
    (100 * ((await readTaskSeconds()) - startSeconds)) / 5,
    "%",
    "idle",
  );
  await session.send("HeapProfiler.collectGarbage");
  const { result } = await session.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  const { objects } = await session.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId ?? "",
  });
  const wasmMemory = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId ?? "",
    functionDeclaration: "function () { return this[0].buffer.byteLength; }",
  });
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  printFigure("WebAssembly memory", Number(wasmMemory.result.value) / MIB, "MiB", "256 in all");
  printFigure(
    "JavaScript heap and buffers",
    (usedSize + backingStorageSize) / MIB,
    "MiB",
    "256 in all",
  );
}

function readFrameMs(report = ""): number {
  return Number(/"frame_ms": ?([\d.]+)/.exec(report)?.[1]);
}

async function measureFrame(): Promise<void> {
  const options = ["bench", "quality=medium", "size=960x540", "frames=30"];
  const nativeMs = readFrameMs(
    runNativeProgram("mobyrinth", [...options.map((option) => `--${option}`), REPLAY_PATH]),
  );
  const tab = await fixture.createTab(await fixture.createProfile());
  await tab.page.goto(
    `${fixture.siteUrl}?${options.join("&")}#${runNativeProgram("mobyrinth-cli", ["share", REPLAY_PATH])}`,
  );
  await tab.waitForLine("{");
  const report = tab.lines.find((line) => line.startsWith("{"));
  printFigure("native frame", nativeMs, "ms", "none");
  printFigure("browser frame / native frame", readFrameMs(report) / nativeMs, "", "1.5");
}

/** Returns the user CPU seconds of a command. */
function measureCommand(...command: string[]): number {
  const script = 'TIMEFORMAT=%U; { time "$@" > /dev/null 2>&1; } 2>&1';
  return Number(execFileSync("bash", ["-c", script, "bash", ...command], { encoding: "utf8" }));
}

function measureSolver(): void {
  const solveArguments = ["solve", "levels", "levels", "levels"];
  const nativeSeconds = measureCommand(join(BUILD_DIRECTORY, "mobyrinth-cli"), ...solveArguments);
  const wasmCommand = [process.execPath, join(BUILD_DIRECTORY, "wasm/mobyrinth-cli.cjs")];
  const wasmSeconds =
    measureCommand(...wasmCommand, ...solveArguments) - measureCommand(...wasmCommand, "--version");
  printFigure("native solver, CPU time", nativeSeconds, "s", "none");
  printFigure("WebAssembly solver / native solver", wasmSeconds / nativeSeconds, "", "2");
}

try {
  for (const measure of [measureStart, measurePausedGame, measureFrame]) {
    await measure();
    await fixture.finishTest();
  }
  measureSolver();
} finally {
  await fixture.close();
}
