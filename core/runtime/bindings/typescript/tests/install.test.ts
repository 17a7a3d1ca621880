// The tarball in an empty folder, used as the manual says.
import { build } from "esbuild";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openSite } from "./browser.js";
import { command, fromScript, inCheckout, temporary } from "./support.js";

const folder = temporary();
const manual = readFileSync(inCheckout("docs/typescript.md"), "utf8");
const blocks = (language: string) =>
    [...manual.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map((match) => match[1] ?? "");
const run = (program: string, ...words: string[]) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

write("package.json", '{"type": "module"}');
run("npm", "install", "--offline", fromScript("NAVKILN_TARBALL"));
command("export", inCheckout("levels/bastion-defence.yaml"), "-o", join(folder, "bastion.nav"));

test("the manual's examples print what it says, in Node", () => {
    const [examples, outputs] = [blocks("js"), blocks("text")];
    assert.equal(examples.length, 2);
    examples.forEach((example, index) => {
        write("example.js", example);
        assert.equal(run(process.execPath, "example.js"), outputs[index]);
    });
});

test("the types stand by themselves, and catch a mistake", () => {
    const mistake = '// @ts-expect-error\nlevel.createQuery().findPath(level.marker("a"), [1, 2]);';
    write("example.ts", `${blocks("js")[1]}\n${mistake}`);
    assert.equal(run("tsc", "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "example.ts"), "");
});

test("a page with no bundler loads it, and so does one with", async (context) => {
    write("index.html", `<link rel="icon" href="data:,">${blocks("html")[0]}`);
    const page = await openSite(context, folder);
    await page.getByText("Bastion Defence").waitFor();

    write("main.js", `console.log = (...words) => document.body.append(words.join(" "));\n${blocks("js")[1]}`);
    await build({
        entryPoints: [join(folder, "main.js")],
        outfile: join(folder, "all.js"),
        bundle: true,
        format: "esm",
    });
    write("index.html", '<link rel="icon" href="data:,"><script type="module" src="all.js"></script>');
    await page.reload();
    await page.getByText(blocks("text")[1]?.trim() ?? assert.fail()).waitFor();
});
