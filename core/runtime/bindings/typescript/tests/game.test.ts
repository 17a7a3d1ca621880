import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { openSite } from "./browser.js";

async function clickCell(page: Page, x: number, y: number): Promise<string> {
    const map = (await page.locator("canvas").boundingBox()) ?? assert.fail("there is no map");
    await page.mouse.click(map.x + ((x + 0.5) / 48) * map.width, map.y + ((y + 0.5) / 30) * map.height);
    return page.innerText("#message");
}

async function score(page: Page, name: "gold" | "lives"): Promise<number> {
    return Number(await page.innerText(`#${name}`));
}

/** Sends waves until the game ends, and returns its last words. */
async function playOut(page: Page, betweenWaves?: () => Promise<void>): Promise<string> {
    for (;;) {
        await page.locator("#send:enabled, dialog[open]").waitFor();
        if (await page.isVisible("dialog")) {
            return page.innerText("#outcome");
        }
        await betweenWaves?.();
        await page.click("#send");
    }
}

test("the tower defence is lost, begun again and won, by clicks", async (context) => {
    const page = await openSite(context, fileURLToPath(new URL("../site", import.meta.url)));
    await page.check("#fast");
    assert.equal(await playOut(page), "The keep has fallen");
    assert.equal(await score(page, "lives"), 0);
    await page.click("#again");
    await page.locator("#send:enabled").waitFor();
    assert.equal(await score(page, "lives"), 10);

    // The yard of the keep has a gate of two cells.
    assert.match(await clickCell(page, 27, 10), /needs open ground/);
    assert.match(await clickCell(page, 40, 14), /^Built/);
    assert.equal(await score(page, "gold"), 100);
    assert.match(await clickCell(page, 40, 14), /needs open ground/);
    assert.match(await clickCell(page, 40, 15), /block the last way/);
    assert.equal(await score(page, "gold"), 100);

    // Walls of towers across the bailey make a winding way past them.
    const sites = [38, 36].flatMap((x) => [15, 14, 13, 16, 17].map((y) => [x, y] as const));
    sites.push(...[34, 32].flatMap((x) => [13, 16, 12, 17].map((y) => [x, y] as const)));
    const build = async () => {
        for (let site; (await score(page, "gold")) >= 20 && (site = sites.shift());) {
            await clickCell(page, ...site);
        }
    };
    await build();
    assert.match(await clickCell(page, 5, 20), /costs 20 gold/);
    assert.equal(await playOut(page, build), "The bastion holds");
    assert.equal(await page.innerText("#wave"), "5 / 5");
});
