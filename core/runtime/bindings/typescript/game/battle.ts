// The rules, and every call to Navkiln. Nothing here draws.
import type { Cell, Crowd, Field, Level, Navkiln, Point, Query } from "navkiln";

export const cellSize = 32;
export const towerPrice = 20;
export const towerRange = 3.5 * cellSize;
export const secondsInTick = 1 / 30;

const reloadTicks = 14;
const ticksBetweenRaiders = 18;
const waveBonus = 20;

/** Each spawn marker sends `count` raiders. Speeds are in cells a second on a track. */
export const waves = [
    { count: 4, health: 3, speed: 3, bounty: 3, look: "raider" },
    { count: 8, health: 4, speed: 3, bounty: 2, look: "raider" },
    { count: 10, health: 5, speed: 4.5, bounty: 2, look: "runner" },
    { count: 5, health: 15, speed: 2.2, bounty: 5, look: "brute" },
    { count: 16, health: 9, speed: 3.2, bounty: 1, look: "raider" },
] as const;

export interface Raider {
    readonly wave: (typeof waves)[number];
    readonly position: { x: number; y: number };
    health: number;
}

export interface Tower {
    readonly position: Point;
    readyAt: number;
}

export interface Spectator {
    shot(tower: Tower, raider: Raider): void;
    fell(raider: Raider): void;
    brokeIn(raider: Raider): void;
}

export class Battle {
    gold = 120;
    lives = 10;
    wavesSent = 0;
    readonly level: Level;
    readonly spawns: Cell[];
    readonly keep: Cell;
    readonly towers: Tower[] = [];
    readonly raiders = new Map<number, Raider>();

    readonly #query: Query;
    readonly #field: Field;
    readonly #crowd: Crowd;
    #tick = 0;
    #ranksToSend = 0;

    constructor(navkiln: Navkiln, file: ArrayBuffer) {
        this.level = navkiln.openLevel(file, { cellSize });
        // Raiders in the cellar would be out of every tower's sight.
        this.level.setLink("cellar-stairs", null);
        const markers = this.level.names("marker").map((name) => this.level.marker(name));
        this.spawns = markers.filter(({ kind }) => kind === "spawn").map(({ cell }) => cell);
        this.keep = this.level.marker("exit").cell;
        this.#query = this.level.createQuery();
        this.#crowd = this.level.createCrowd();
        this.#field = this.level.field("to-keep");
        this.#field.repair();
    }

    get phase(): "building" | "fighting" | "won" | "lost" {
        if (this.lives === 0) {
            return "lost";
        }
        if (this.#ranksToSend > 0 || this.raiders.size > 0) {
            return "fighting";
        }
        return this.wavesSent === waves.length ? "won" : "building";
    }

    /** The way that the field leads from each spawn. */
    lanes(): Point[][] {
        return this.spawns.map((spawn) => {
            const points = [this.level.centreOf(spawn)];
            for (let at = this.#field.sampleCell(spawn); at.move === "step"; at = this.#field.sampleCell(at.next)) {
                points.push(this.level.centreOf(at.next));
            }
            return points;
        });
    }

    /** Why no tower can go on a cell, or null if one can. */
    refusal(cell: Cell): string | null {
        if (this.#query.costAt(cell) === Infinity) {
            return "A tower needs open ground.";
        }
        if (!this.#query.wouldReach([cell], this.spawns, this.keep)) {
            return "That would block the last way to the keep.";
        }
        const taken = [...this.raiders.values()].map(({ position }) => this.level.cellAt(position));
        if (!this.#query.wouldReach([cell], taken, this.keep)) {
            return "A raider is in the way.";
        }
        return this.gold < towerPrice ? `A tower costs ${towerPrice} gold.` : null;
    }

    /** On a cell that has no `refusal`. */
    build(cell: Cell): Tower {
        this.level.setCells([cell], "obstacle");
        this.#field.repair();
        this.gold -= towerPrice;
        const tower = { position: this.level.centreOf(cell), readyAt: 0 };
        this.towers.push(tower);
        return tower;
    }

    sendWave(): void {
        this.#ranksToSend = waves[this.wavesSent++]?.count ?? 0;
    }

    /** Ticks have one length, so the same towers give the same battle at any frame rate. */
    tick(spectator: Spectator): void {
        if (this.phase !== "fighting") {
            return;
        }
        if (this.#tick++ % ticksBetweenRaiders === 0) {
            this.#sendRank();
        }
        this.#march(spectator);
        this.#shoot(spectator);
        if (this.#ranksToSend === 0 && this.raiders.size === 0) {
            this.gold += waveBonus;
        }
    }

    #sendRank(): void {
        const wave = waves[this.wavesSent - 1];
        if (!wave || this.#ranksToSend === 0) {
            return;
        }
        --this.#ranksToSend;
        for (const spawn of this.spawns) {
            const position = this.level.centreOf(spawn);
            const id = this.#crowd.add({ position, speed: wave.speed * cellSize });
            this.#crowd.followField(id, this.#field);
            this.raiders.set(id, { wave, position, health: wave.health });
        }
    }

    #march(spectator: Spectator): void {
        const { ids, positions, events } = this.#crowd.step(secondsInTick);
        ids.forEach((id, index) => {
            const raider = this.raiders.get(id);
            if (raider) {
                raider.position.x = positions[2 * index] ?? 0;
                raider.position.y = positions[2 * index + 1] ?? 0;
            }
        });
        for (const { unit, kind } of events) {
            const raider = this.raiders.get(unit);
            if (raider && kind === "arrived") {
                this.lives = Math.max(this.lives - 1, 0);
                this.#remove(unit);
                spectator.brokeIn(raider);
            }
        }
    }

    #shoot(spectator: Spectator): void {
        for (const tower of this.towers) {
            const target = tower.readyAt <= this.#tick ? this.#targetOf(tower) : null;
            if (target) {
                const [id, raider] = target;
                tower.readyAt = this.#tick + reloadTicks;
                spectator.shot(tower, raider);
                if (--raider.health === 0) {
                    this.gold += raider.wave.bounty;
                    this.#remove(id);
                    spectator.fell(raider);
                }
            }
        }
    }

    /** The raider in range that has the least way to go. */
    #targetOf(tower: Tower): [number, Raider] | null {
        let target = null;
        let least = Infinity;
        for (const entry of this.raiders) {
            const { position } = entry[1];
            if (Math.hypot(position.x - tower.position.x, position.y - tower.position.y) <= towerRange) {
                const { cost } = this.#field.samplePoint(position);
                if (cost < least) {
                    [target, least] = [entry, cost];
                }
            }
        }
        return target;
    }

    #remove(id: number): void {
        this.#crowd.remove(id);
        this.raiders.delete(id);
    }
}
