import type { ErrorCode } from "./choices.js";

/** What the runtime refused or could not do. An argument of the wrong form gives a TypeError or a RangeError. */
export class NavkilnError extends Error {
    override readonly name = "NavkilnError";

    /** After "stopped", nothing that came from the same `load()` works any more. */
    readonly code: ErrorCode | "closed" | "stopped";

    constructor(code: NavkilnError["code"], message: string, options?: { cause: unknown }) {
        super(message, options);
        this.code = code;
    }
}
