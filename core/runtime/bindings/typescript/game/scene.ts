// Draws a battle, and turns clicks into towers.
import type { Cell, Navkiln, Point } from "navkiln";
import Phaser from "phaser";
import { Battle, cellSize, secondsInTick, towerPrice, towerRange } from "./battle.js";
import type { Raider, Spectator, Tower } from "./battle.js";
import { fastBox, say, showScores } from "./panel.js";
import { drawSprites } from "./sprites.js";

const frames = { banner: 30, castle: 34, watchtower: 35 };
/** Things that stand are sorted by their y, which lies between these. */
const depths = { ground: 1, air: 10000 };

export class BattleScene extends Phaser.Scene implements Spectator {
    readonly #navkiln: Navkiln;
    readonly #sprites = new Map<Raider, Phaser.GameObjects.Image>();
    #battle!: Battle;
    #lanes!: Phaser.GameObjects.Graphics;
    #overlay!: Phaser.GameObjects.Graphics;
    #owedSeconds = 0;

    constructor(navkiln: Navkiln) {
        super();
        this.#navkiln = navkiln;
    }

    preload(): void {
        this.load.binary("level", "bastion.nav");
        this.load.image("map", "bastion.png");
        this.load.spritesheet("meadow", "meadow.png", { frameWidth: cellSize });
        if (!this.textures.exists("arrow")) {
            drawSprites(this);
        }
    }

    create(): void {
        const battle = (this.#battle = new Battle(this.#navkiln, this.cache.binary.get("level") as ArrayBuffer));
        this.events.once("shutdown", () => battle.level.close());
        this.#sprites.clear();
        this.add.image(0, 0, "map").setOrigin(0);
        this.#lanes = this.add.graphics().setDepth(depths.ground);
        this.#overlay = this.add.graphics().setDepth(depths.air);
        this.#drawLanes();
        battle.spawns.forEach((spawn) => this.#stand(battle.level.centreOf(spawn), frames.banner).setScale(1));
        this.#stand(battle.level.centreOf(battle.keep), frames.castle);
        this.input.on("pointerdown", (pointer: Point) => this.#build(battle.level.cellAt(pointer)));
        say(`Click the map to build a tower for ${towerPrice} gold.`);
    }

    override update(time: number): void {
        // Phaser's own delta is smoothed and capped, which would slow the battle where frames are slow.
        this.#owedSeconds += Math.min(this.game.loop.rawDelta / 1000, 0.25) * (fastBox.checked ? 6 : 1);
        for (; this.#owedSeconds >= secondsInTick; this.#owedSeconds -= secondsInTick) {
            this.#battle.tick(this);
        }
        this.#overlay.clear();
        this.#battle.raiders.forEach((raider, id) => this.#drawRaider(raider, Math.sin(time / 70 + id)));
        if (this.input.isOver && this.input.activePointer.moveTime > 0) {
            this.#drawSite(this.#battle.level.cellAt(this.input.activePointer));
        }
        showScores(this.#battle);
    }

    sendWave(): void {
        this.#battle.sendWave();
        say("You can build while they come.");
        showScores(this.#battle);
    }

    shot({ position: from }: Tower, { position: { x, y } }: Raider): void {
        const arrow = this.add
            .image(from.x, from.y - 20, "arrow")
            .setScale(0.5)
            .setDepth(depths.air);
        arrow.rotation = Math.atan2(y - arrow.y, x - arrow.x);
        this.tweens.add({ targets: arrow, x, y, duration: 140, onComplete: () => arrow.destroy() });
    }

    fell(raider: Raider): void {
        this.#dismiss(raider, `+${raider.wave.bounty}`, "#ffd166");
    }

    brokeIn(raider: Raider): void {
        this.#dismiss(raider, "−1", "#ff6b57");
        this.cameras.main.shake(120, 0.003);
    }

    #build(cell: Cell): void {
        const refusal = this.#battle.refusal(cell);
        if (refusal !== null) {
            say(refusal, "refusal");
            return;
        }
        const image = this.#stand(this.#battle.build(cell).position, frames.watchtower);
        this.tweens.add({ targets: image, scaleY: { from: 0, to: image.scaleY }, duration: 220, ease: "Back.Out" });
        this.#drawLanes();
        say("Built. Raiders take the cheapest way that is left.");
        showScores(this.#battle);
    }

    #stand({ x, y }: Point, frame: number): Phaser.GameObjects.Image {
        return this.add
            .image(x, y + cellSize / 2, "meadow", frame)
            .setOrigin(0.5, 1)
            .setScale(1.5)
            .setDepth(y);
    }

    #dismiss(raider: Raider, note: string, color: string): void {
        this.#sprites.get(raider)?.destroy();
        this.#sprites.delete(raider);
        const style = { font: "bold 22px sans-serif", color, stroke: "#2a2230", strokeThickness: 4 };
        const text = this.add.text(raider.position.x, raider.position.y, note, style).setOrigin(0.5, 1);
        text.setDepth(depths.air);
        this.tweens.add({ targets: text, y: "-=30", alpha: 0, ease: "Quad.In", onComplete: () => text.destroy() });
    }

    #drawLanes(): void {
        this.#lanes.clear().fillStyle(0xb3261e, 0.55);
        this.#battle
            .lanes()
            .flat()
            .forEach(({ x, y }) => this.#lanes.fillCircle(x, y, 3.5));
    }

    #drawRaider(raider: Raider, sway: number): void {
        const { x, y } = raider.position;
        const { look, health } = raider.wave;
        const sprite = this.#sprites.get(raider) ?? this.add.image(x, y, look).setScale(look === "brute" ? 0.7 : 0.52);
        this.#sprites.set(raider, sprite);
        sprite
            .setOrigin(0.5, 0.7)
            .setPosition(x, y)
            .setDepth(y)
            .setRotation(sway * 0.1);
        if (raider.health < health) {
            const top = y - 0.7 * sprite.displayHeight - 5;
            this.#overlay.fillStyle(0x2a2230).fillRect(x - 13, top, 26, 6);
            this.#overlay.fillStyle(0x7ee06b).fillRect(x - 12, top + 1, (24 * raider.health) / health, 4);
        }
    }

    #drawSite(cell: Cell): void {
        const { x, y } = this.#battle.level.centreOf(cell);
        const isFree = this.#battle.refusal(cell) === null;
        this.#overlay.lineStyle(3, isFree ? 0xffffff : 0xff4433);
        this.#overlay.strokeRoundedRect(x - cellSize / 2, y - cellSize / 2, cellSize, cellSize, 5);
        if (isFree) {
            this.#overlay.fillStyle(0xffffff, 0.16).fillCircle(x, y, towerRange);
            this.#overlay.lineStyle(2, 0xffffff, 0.7).strokeCircle(x, y, towerRange);
        }
    }
}
