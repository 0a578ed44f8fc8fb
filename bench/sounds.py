"""Renders every sound offline, and measures its level, length and pitch."""

import subprocess
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.report import print_table
from tools import chromium

SOUND = Path(__file__).parent.parent / "web/src/checkers/sound"

MEASURE = """async () => {
    const { music, LOOP_STEPS } = tune, rate = 44100;
    const all = { ...effects.sounds, capture: effects.capture(1), "capture 3": effects.capture(3) };
    const loop = (out) => {
        for (let at = 0; at < LOOP_STEPS; at++) music.play(out, at * music.stepSeconds, at);
    };
    const together = (out) => [loop, ...Object.values(all)].forEach((sound) => sound(out, 0));
    const rows = [];
    for (const [name, sound] of Object.entries({ ...all, music: loop, "all at once": together })) {
        const context = new OfflineAudioContext(1, rate * (name === "music" ? 42 : 3), rate);
        sound(context.destination, 0);
        const whole = (await context.startRendering()).getChannelData(0);
        const samples = whole.subarray(0, whole.findLastIndex((value) => Math.abs(value) > 0.001));
        const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
        const power = samples.reduce((sum, value) => sum + value * value, 0) / samples.length;
        let [loudest, loudestHz] = [0, 0];
        for (let note = 33; note < 112; note++) {
            const hz = 440 * 2 ** ((note - 69) / 12), turn = (2 * Math.PI * hz) / rate;
            let [re, im] = [0, 0];
            samples.subarray(0, 2 * rate).forEach((value, at) => {
                re += value * Math.cos(turn * at);
                im += value * Math.sin(turn * at);
            });
            if (Math.hypot(re, im) > loudest) [loudest, loudestHz] = [Math.hypot(re, im), hz];
        }
        const decibels = [20 * Math.log10(peak), 10 * Math.log10(power)].map((db) => db.toFixed(1));
        rows.push([name, ...decibels, (samples.length / rate).toFixed(2), loudestHz.toFixed(0)]);
    }
    return rows;
}"""


def bundle(file: str, name: str) -> str:
    command = ["npx", "rolldown", file, "--format", "iife", "--name", name]
    return subprocess.check_output(command, cwd=SOUND, text=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        page.add_script_tag(content=bundle("effects.ts", "effects"))
        page.add_script_tag(content=bundle("music.ts", "tune"))
        header = ["Sound", "Peak dBFS", "RMS dBFS", "Seconds", "Strongest Hz"]
        print_table(header, page.evaluate(MEASURE))
