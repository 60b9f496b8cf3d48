/** Compares the browser's frames with the native program's screenshots. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import { BrowserFixture, runNativeProgram } from "./browser_fixture.ts";

/** The tolerances that docs/web.md states. Differences are in 255ths, per colour channel. */
const MAX_MEAN_DIFFERENCE = 1.5;
const LARGE_DIFFERENCE = 32;
const MAX_LARGE_DIFFERENCE_RATIO = 0.005;

const SCENES = [
  { replay: "1-morning/4-fight-fire-with-fire", tick: 60, hasFloatTargets: true },
  { replay: "4-night/9-the-night-shift", tick: 200, hasFloatTargets: true },
  { replay: "5-space/3-over-the-mirror", tick: 150, hasFloatTargets: true },
  { replay: "1-morning/4-fight-fire-with-fire", tick: 60, hasFloatTargets: false },
];

const fixture = new BrowserFixture();
afterEach(() => fixture.finishTest());
after(() => fixture.close());

function readPixels(path: string): Buffer {
  return execFileSync("convert", [`png:${path}`, "-depth", "8", "rgb:-"]);
}

for (const { replay, tick, hasFloatTargets } of SCENES) {
  void test(`${replay} matches, ${hasFloatTargets ? "with" : "without"} float targets`, async (context) => {
    const replayPath = `replays/${replay}.replay`;
    const options = ["quality=medium", "size=480x270", "lang=en", `tick=${tick}`];
    const expectedPath = join(fixture.temporaryDirectory, `${tick}-${hasFloatTargets}.png`);
    runNativeProgram("mobyrinth", [
      ...options.map((option) => `--${option}`),
      "--screenshot",
      expectedPath,
      replayPath,
    ]);

    const { page } = await fixture.createTab(await fixture.createProfile());
    if (!hasFloatTargets) {
      await page.addInitScript(
        () => Object.assign(WebGL2RenderingContext.prototype, { getExtension: () => null }) && 0,
      );
    }
    const code = runNativeProgram("mobyrinth-cli", ["share", replayPath]);
    const download = page.waitForEvent("download");
    await page.goto(`${fixture.siteUrl}?screenshot&${options.join("&")}#${code}`);

    const expected = readPixels(expectedPath);
    const actual = readPixels(await (await download).path());
    assert.equal(actual.length, expected.length);
    const differences = Array.from(actual, (value, index) =>
      Math.abs(value - (expected[index] ?? 0)),
    );
    const mean = differences.reduce((sum, value) => sum + value) / differences.length;
    const largeRatio =
      differences.filter((value) => value > LARGE_DIFFERENCE).length / differences.length;
    context.diagnostic(
      `mean difference ${mean.toFixed(2)}, large differences ${(100 * largeRatio).toFixed(3)}%`,
    );
    assert.ok(mean <= MAX_MEAN_DIFFERENCE && largeRatio <= MAX_LARGE_DIFFERENCE_RATIO);
  });
}
