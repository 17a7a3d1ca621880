// What C cannot check, because WebAssembly would first turn 1.5 into 1 and undefined into 0.

export function real(value: unknown, name: string): number {
    if (typeof value !== "number" || Number.isNaN(value)) {
        throw new TypeError(`${name} must be a number, not ${describe(value)}`);
    }
    return value;
}

export function integer(value: unknown, name: string, least: number, most: number): number {
    const number = real(value, name);
    if (!Number.isInteger(number) || number < least || number > most) {
        throw new RangeError(`${name} must be an integer from ${least} to ${most}, not ${number}`);
    }
    return number;
}

export function int32(value: unknown, name: string): number {
    return integer(value, name, -0x80000000, 0x7fffffff);
}

export function uint32(value: unknown, name: string): number {
    return integer(value, name, 0, 0xffffffff);
}

/** For an option where C takes 0 to mean its default, so that a speed of 0 does not quietly become 3. */
export function positiveOrDefault(value: unknown, name: string): number {
    if (value !== undefined && real(value, name) <= 0) {
        throw new RangeError(`${name} must be above 0; leave it out for the default`);
    }
    return (value ?? 0) as number;
}

export function flag(value: unknown, name: string): number {
    if (typeof value !== "boolean") {
        throw new TypeError(`${name} must be true or false, not ${describe(value)}`);
    }
    return value ? 1 : 0;
}

export function text(value: unknown): string {
    if (typeof value !== "string") {
        throw new TypeError(`a name must be a string, not ${describe(value)}`);
    }
    if (value.includes("\0") || /\p{Surrogate}/u.test(value)) {
        throw new RangeError(`${describe(value)} has a NUL or half of a surrogate pair`);
    }
    return value;
}

export function list<Item>(value: readonly Item[]): readonly Item[] {
    if (!Array.isArray(value)) {
        throw new TypeError(`expected an array, not ${describe(value)}`);
    }
    return value as readonly Item[];
}

/** Plain JavaScript has no compiler to catch a misspelt option, which would quietly leave the default in force. */
export function checkOptions<Options extends object>(options: Options, known: readonly (keyof Options)[]): void {
    const given: unknown = options;
    if (typeof given !== "object" || given === null) {
        throw new TypeError(`the options must be an object, not ${describe(given)}`);
    }
    for (const name of Object.keys(given)) {
        if (!known.includes(name as keyof Options)) {
            throw new TypeError(`there is no option ${describe(name)}, only ${known.map(describe).join(", ")}`);
        }
    }
}

export function bytesOf(data: unknown): Uint8Array {
    if (ArrayBuffer.isView(data)) {
        return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    }
    if (data instanceof ArrayBuffer) {
        return new Uint8Array(data);
    }
    throw new TypeError(`expected an ArrayBuffer or a typed array, not ${describe(data)}`);
}

export function describe(value: unknown): string {
    if (typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype) {
        return `an object { ${Object.keys(value).join(", ")} }`;
    }
    return typeof value === "string" ? JSON.stringify(value) : String(value);
}
