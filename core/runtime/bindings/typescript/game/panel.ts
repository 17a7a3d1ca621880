// The page around the map: scores, messages and buttons.
import { waves, type Battle } from "./battle.js";

function element<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
    const found = document.querySelector(selector);
    if (!(found instanceof kind)) {
        throw new Error(`The page has no ${selector}.`);
    }
    return found;
}

export const sendButton = element("#send", HTMLButtonElement);
export const fastBox = element("#fast", HTMLInputElement);
export const againButton = element("#again", HTMLButtonElement);
export const ending = element("dialog", HTMLDialogElement);

function write(selector: string, text: string): void {
    const target = element(selector, HTMLElement);
    if (target.textContent !== text) {
        target.textContent = text;
    }
}

export function say(message: string, tone: "advice" | "refusal" = "advice"): void {
    write("#message", message);
    element("#message", HTMLElement).className = tone;
}

export function showScores({ gold, lives, wavesSent, phase }: Battle): void {
    write("#gold", `${gold}`);
    write("#lives", `${lives}`);
    write("#wave", `${wavesSent} / ${waves.length}`);
    sendButton.disabled = phase !== "building";
    if ((phase === "won" || phase === "lost") && !ending.open) {
        write("#outcome", phase === "won" ? "The bastion holds" : "The keep has fallen");
        ending.showModal();
    }
}
