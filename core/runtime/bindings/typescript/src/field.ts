import * as raw from "../generated/raw.js";
import { moves } from "./choices.js";
import { Handle } from "./handle.js";
import type { Level } from "./level.js";
import { Resource } from "./resource.js";
import type { Cell, Point, Sample } from "./types.js";

function named(sample: raw.navkiln_sample): Sample {
    return { ...sample, move: moves.fromC(sample.move) };
}

/** A flow field: the way to a goal from everywhere. Sampling takes constant time, and off the map is stranded. */
export class Field extends Handle {
    readonly level: Level;
    readonly #bakedName: string | null;

    /** @internal */
    constructor(level: Level, address: number, bakedName: string | null) {
        const { machine } = level.resource;
        const destroy = bakedName === null ? machine.c.navkiln_destroy_field : () => undefined;
        super(new Resource(machine, "field", address, [level.resource], destroy));
        this.level = level;
        this.#bakedName = bakedName;
    }

    sampleCell(cell: Cell): Sample {
        const sample = this.machine.fill(raw.navkiln_sample, (result) => {
            this.machine.c.navkiln_sample_cell(result, this.address, this.putCell(cell));
        });
        return named(sample);
    }

    /** A unit that walks along `direction`, in strides of less than half a cell, arrives. */
    samplePoint(point: Point): Sample {
        const sample = this.machine.fill(raw.navkiln_sample, (result) => {
            this.machine.c.navkiln_sample_point(result, this.address, this.machine.put(raw.navkiln_point, point));
        });
        return named(sample);
    }

    /** The `direction` of `samplePoint` for many units, with no garbage for each. Both arrays hold x, y, x, y... */
    sampleDirections(positions: Float32Array | Float64Array, directions: Float32Array | Float64Array): void {
        const length = positions.length;
        if (length % 2 !== 0 || directions.length !== length) {
            throw new RangeError("positions and directions must have the same even length");
        }
        if (positions.includes(NaN)) {
            throw new TypeError("a position must be a number, not NaN");
        }
        const { machine, address } = this;
        machine.call(() => {
            const { bytes } = raw.navkiln_point;
            const sample = machine.reserve(raw.navkiln_sample.bytes);
            const direction = sample + raw.navkiln_sample.offsets.direction;
            const first = machine.reserve((length / 2) * bytes);
            // Sampling never allocates, so these views last. No fraction passes through a variable, where it might be
            // boxed: each direction is copied as bytes over its position.
            const memory = new Uint8Array(machine.view.buffer);
            const points = new Float64Array(memory.buffer, first, length);
            points.set(positions);
            for (let point = first, end = first + points.byteLength; point < end; point += bytes) {
                machine.c.navkiln_sample_point(sample, address, point);
                memory.copyWithin(point, direction, direction + bytes);
            }
            directions.set(points);
        });
    }

    /** Whether the level's changes have made a cost or a move of it wrong, or opened a cheaper way. */
    isOutdated(): boolean {
        return this.run(() => this.machine.c.navkiln_check_field(this.address)) === raw.NAVKILN_OUTDATED;
    }

    /** Redoes the cells that the changes affect. A baked field's first repair is a whole search. */
    repair(): void {
        const { machine, address } = this;
        this.run(() =>
            this.#bakedName === null
                ? machine.c.navkiln_repair_field(address)
                : machine.c.navkiln_repair_baked_field(this.level.resource.address, machine.putString(this.#bakedName)),
        );
    }
}
