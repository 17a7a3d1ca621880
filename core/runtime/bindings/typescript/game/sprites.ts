// The pictures that the level's sheet lacks.
import type Phaser from "phaser";

const outline = 0x2a2230;

function drawSoldier(pen: Phaser.GameObjects.Graphics, tunic: number, helmet: number): void {
    pen.fillStyle(0x000000, 0.28).fillEllipse(32, 57, 40, 12);
    pen.lineStyle(3, outline).lineBetween(52, 54, 52, 12);
    pen.fillStyle(0xe8edf2).fillTriangle(47, 16, 57, 16, 52, 1);
    pen.fillStyle(outline).fillRect(22, 48, 8, 10).fillRect(34, 48, 8, 10);
    pen.fillStyle(tunic).fillRoundedRect(18, 28, 28, 24, 9).strokeRoundedRect(18, 28, 28, 24, 9);
    pen.fillStyle(0xf2c9a0).fillCircle(32, 21, 11);
    pen.fillStyle(helmet).slice(32, 20, 11, Math.PI, 0).fillPath().strokeCircle(32, 21, 11);
    pen.fillStyle(outline).fillCircle(30, 24, 1.8).fillCircle(37, 24, 1.8);
    pen.fillStyle(0xb07a45).fillCircle(18, 42, 10).strokeCircle(18, 42, 10);
    pen.fillStyle(helmet).fillCircle(18, 42, 3.5);
}

/** Each is drawn at twice its size on the map. */
export function drawSprites(scene: Phaser.Scene): void {
    const pen = scene.make.graphics();
    for (const [look, tunic, helmet] of [
        ["raider", 0xd8402f, 0x9aa3ad],
        ["runner", 0xf5a623, 0x7a4a25],
        ["brute", 0x6d3fa8, 0x4a4f5a],
    ] as const) {
        drawSoldier(pen.clear(), tunic, helmet);
        pen.generateTexture(look, 64, 64);
    }
    pen.clear().lineStyle(4, outline).lineBetween(0, 8, 30, 8);
    pen.fillStyle(0xfff3c4).fillTriangle(26, 1, 26, 15, 42, 8).fillRect(0, 3, 8, 10);
    pen.generateTexture("arrow", 42, 16).destroy();
}
