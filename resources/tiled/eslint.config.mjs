// Run from the root of the repository, so that it covers tests/tiled and cmake/toolchains too.
import js from "@eslint/js";

const readOnly = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "readonly"]));

export default [
    js.configs.recommended,
    {
        rules: {
            curly: "error",
            eqeqeq: "error",
            "no-shadow": "error",
            "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }],
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        // What runs inside Tiled 1.8.
        files: ["**/*.js"],
        languageOptions: {
            ecmaVersion: 2016,
            sourceType: "script",
            globals: readOnly("tiled File FileInfo Process Qt TextFile TileMap"),
        },
    },
    { files: ["**/*.mjs"], languageOptions: { globals: readOnly("process URL WebAssembly") } },
];
