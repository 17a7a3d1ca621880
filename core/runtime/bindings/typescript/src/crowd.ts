import * as raw from "../generated/raw.js";
import { checkOptions, describe, flag, positiveOrDefault, real, uint32 } from "./checks.js";
import { avoidances, eventKinds } from "./choices.js";
import type { Field } from "./field.js";
import { addressIn, Handle } from "./handle.js";
import type { Level } from "./level.js";
import { Resource } from "./resource.js";
import { word } from "./scalars.js";
import type { Cell, CrowdOptions, CrowdState, Unit } from "./types.js";

/** The field that each unit follows, which C needs until the unit arrives or gets other orders. */
type Followed = Map<number, Resource>;

function crowdResource(level: Resource, options: CrowdOptions, followed: Followed): Resource {
    const { machine } = level;
    checkOptions(options, ["agent", "avoidance", "avoidsCongestion"]);
    const { agent, avoidance = "separation", avoidsCongestion = false } = options;
    const made = machine.fill(word, (result) => {
        const chosen = machine.put(raw.navkiln_crowd_options, {
            avoidance: avoidances.toC(avoidance),
            avoids_congestion: flag(avoidsCongestion, "avoidsCongestion"),
            run_tasks: 0, // The module has one thread.
            user: 0,
        });
        return machine.c.navkiln_create_crowd(level.address, machine.putOptionalString(agent), chosen, result);
    });
    return new Resource(machine, "crowd", made, [level], () => {
        machine.c.navkiln_destroy_crowd(made);
        for (const field of followed.values()) {
            field.giveBack();
        }
    });
}

/** Units of one agent that keep out of each other's way, moved by the solver of the editor's playtest. */
export class Crowd extends Handle {
    readonly level: Level;
    readonly #followed: Followed;
    /** The state is copied here, because a view of the runtime's memory would empty whenever that grows. */
    #copy = new Uint8Array();

    /** @internal */
    constructor(level: Level, options: CrowdOptions) {
        const followed: Followed = new Map();
        super(crowdResource(level.resource, options, followed));
        this.level = level;
        this.#followed = followed;
    }

    /** Returns its id: they count up from 1, and none is used twice. It stands until it is sent somewhere. */
    add(unit: Pick<Unit, "position"> & Partial<Unit>): number {
        if ((unit as Partial<Unit>).position === undefined) {
            throw new TypeError(`a unit must have a position, unlike ${describe(unit)}`);
        }
        return this.machine.fill(word, (id) => this.machine.c.navkiln_add_unit(this.address, this.#putUnit(unit), id));
    }

    remove(id: number): void {
        this.run(() => this.machine.c.navkiln_remove_unit(this.address, uint32(id, "id")));
        this.#follows(id, null);
    }

    get(id: number): Unit {
        return this.machine.fill(raw.navkiln_unit, (unit) =>
            this.machine.c.navkiln_get_unit(this.address, uint32(id, "id"), unit),
        );
    }

    /** The unit keeps its orders, and whatever is not given. */
    set(id: number, changes: Partial<Unit>): void {
        const now = this.get(id);
        const { position = now.position, radius = now.radius, speed = now.speed } = changes;
        this.run(() => this.machine.c.navkiln_set_unit(this.address, id, this.#putUnit({ position, radius, speed })));
    }

    /**
     * The field is one of this level and agent. Repair it after a change: until then, units wait where it leads into a
     * wall. If it is closed, it is freed once no unit follows it.
     */
    followField(id: number, field: Field): void {
        const address = addressIn(this.machine, field, "field");
        this.run(() => this.machine.c.navkiln_follow_field(this.address, uint32(id, "id"), address));
        this.#follows(id, field.resource);
    }

    /** The unit searches across any gap between the cells, so one means "go there", and around what blocks them. */
    followPath(id: number, cells: readonly Cell[]): void {
        this.run(() =>
            this.machine.c.navkiln_follow_path(this.address, uint32(id, "id"), this.putCells(cells), cells.length),
        );
        this.#follows(id, null);
    }

    stop(id: number): void {
        this.run(() => this.machine.c.navkiln_follow_field(this.address, uint32(id, "id"), 0));
        this.#follows(id, null);
    }

    /** Advances by up to 60 seconds, and reads the crowd. A unit that arrives stays in it, and stands. */
    step(seconds: number): CrowdState {
        this.run(() => this.machine.c.navkiln_step_crowd(this.address, real(seconds, "seconds")));
        const state = this.read();
        for (const { unit, kind } of state.events) {
            if (kind === "arrived") {
                this.#follows(unit, null);
            }
        }
        return state;
    }

    /** Makes no garbage for each unit. Units may be added and removed in a loop over the result. */
    read(): CrowdState {
        const { machine } = this;
        const state = machine.fill(raw.navkiln_crowd_state, (result) =>
            machine.c.navkiln_read_crowd(this.address, result),
        );
        const count = state.unit_count;
        const pointBytes = count * raw.navkiln_point.bytes;
        const bytes = 2 * pointBytes + count * word.bytes;
        if (this.#copy.length < bytes) {
            this.#copy = new Uint8Array(2 * bytes);
        }
        this.#copy.set(machine.bytesAt(state.positions, pointBytes));
        this.#copy.set(machine.bytesAt(state.velocities, pointBytes), pointBytes);
        this.#copy.set(machine.bytesAt(state.ids, count * word.bytes), 2 * pointBytes);
        return {
            positions: new Float64Array(this.#copy.buffer, 0, 2 * count),
            velocities: new Float64Array(this.#copy.buffer, pointBytes, 2 * count),
            ids: new Uint32Array(this.#copy.buffer, 2 * pointBytes, count),
            events: machine.getArray(raw.navkiln_event, state.events, state.event_count).map((event) => ({
                unit: event.unit,
                kind: eventKinds.fromC(event.kind),
                link: machine.optionalString(event.link),
            })),
        };
    }

    #follows(id: number, field: Resource | null): void {
        field?.borrow();
        this.#followed.get(id)?.giveBack();
        if (field) {
            this.#followed.set(id, field);
        } else {
            this.#followed.delete(id);
        }
    }

    #putUnit({ position, radius, speed }: Pick<Unit, "position"> & Partial<Unit>): number {
        return this.machine.put(raw.navkiln_unit, {
            position,
            radius: positiveOrDefault(radius, "radius"),
            speed: positiveOrDefault(speed, "speed"),
        });
    }
}
