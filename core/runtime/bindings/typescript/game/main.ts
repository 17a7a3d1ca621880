import { load } from "navkiln";
import Phaser from "phaser";
import { cellSize } from "./battle.js";
import { againButton, ending, sendButton } from "./panel.js";
import { BattleScene } from "./scene.js";

const scene = new BattleScene(await load());

new Phaser.Game({
    // A few hundred sprites need no more, and without a graphics card it is much faster than WebGL.
    type: Phaser.CANVAS,
    parent: document.querySelector("main"),
    width: 48 * cellSize,
    height: 30 * cellSize,
    scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
    audio: { noAudio: true },
    banner: false,
    scene,
});

sendButton.addEventListener("click", () => scene.sendWave());
againButton.addEventListener("click", () => {
    scene.scene.restart();
    scene.events.once("create", () => ending.close());
});
