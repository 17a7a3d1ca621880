import { context } from "esbuild";
import { execFileSync } from "node:child_process";
import type { TestContext } from "node:test";
import assert from "node:assert/strict";
import { chromium, type Page } from "playwright-core";

/** Serves a folder on loopback and opens it in Chromium, until the test ends. An error on the page fails the test. */
export async function openSite(test: TestContext, folder: string): Promise<Page> {
    const server = await context({ logLevel: "silent" });
    test.after(() => server.dispose());
    const { port } = await server.serve({ servedir: folder, host: "127.0.0.1", port: 0 });
    const browser = await chromium.launch({
        executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
        args: ["--disable-gpu"],
    });
    test.after(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1280, height: 856 } });
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    test.after(() => assert.deepEqual(errors, []));
    page.setDefaultTimeout(180_000);
    await page.goto(`http://127.0.0.1:${port}/`);
    return page;
}
