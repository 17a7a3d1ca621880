import { NavkilnError } from "./error.js";
import type { Machine } from "./machine.js";

/**
 * A C handle and the order in which it may be destroyed. It never refers to the object that the user holds, so that
 * object's finalizer can close it.
 */
export class Resource {
    readonly machine: Machine;
    readonly kind: string;
    readonly #address: number;
    readonly #destroy: (address: number) => void;
    readonly #owners: readonly Resource[];
    readonly #dependents = new Set<Resource>();
    #isOpen = true;
    #users = 1;

    /** Closing any of the `owners` closes this first. */
    constructor(machine: Machine, kind: string, address: number, owners: Resource[], destroy: (at: number) => void) {
        this.machine = machine;
        this.kind = kind;
        this.#address = address;
        this.#destroy = destroy;
        this.#owners = owners;
        owners.forEach((owner) => owner.#dependents.add(this));
    }

    get isOpen(): boolean {
        return this.#isOpen;
    }

    get address(): number {
        if (!this.#isOpen) {
            const why = this.#owners.every((owner) => owner.#isOpen) ? "" : "'s level";
            throw new NavkilnError("closed", `the ${this.kind}${why} is closed`);
        }
        return this.#address;
    }

    /** Keeps the C handle, even once it is closed, until `giveBack`. */
    borrow(): void {
        ++this.#users;
    }

    giveBack(): void {
        if (--this.#users === 0 && !this.machine.hasStopped) {
            this.#destroy(this.#address);
        }
    }

    close(): void {
        if (this.machine.isInCall) {
            throw new TypeError(`a ${this.kind} cannot be closed by a getter of an argument`);
        }
        if (this.#isOpen) {
            this.#isOpen = false;
            for (const dependent of this.#dependents) {
                dependent.close();
            }
            this.#owners.forEach((owner) => owner.#dependents.delete(this));
            this.giveBack();
        }
    }
}
