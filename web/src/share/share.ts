/** The Share dialog, and links that arrive in the address. `data-shares` buttons open it. */

import type { LinkMade, Reel, ShareCommand, ShareEvent } from "../generated/share.ts";
import type { Refusal } from "../generated/shell.ts";
import { copyFrom } from "../shell/clipboard.ts";
import { find, setText } from "../shell/dom.ts";
import { saveFile } from "../shell/download.ts";
import { NO_READER } from "../shell/upload.ts";
import markup from "./dialog.html?raw";

const SIZES = { upright: { width: 720, height: 1280 }, wide: { width: 1280, height: 720 } };
const LINK = /^#[a-z]\d+-/;
const MAKING_LINK = "Making the link…";

export function linkInAddress(): string | null {
  return LINK.test(location.hash) ? location.hash.slice(1) : null;
}

/** Gives nothing if the code that it needs couldn't be downloaded. */
export type AskToShare = (
  command: ShareCommand,
) => Promise<{ events: readonly { type: string }[]; refusal: Refusal | null } | undefined>;

export class Share {
  readonly #ask: AskToShare;
  readonly #dialog: HTMLDialogElement;
  readonly #screen: HTMLVideoElement;
  #filming = new AbortController();
  #link: LinkMade | undefined;
  #clip: File | undefined;

  /** Make it before the host wires the dialogs. */
  constructor(ask: AskToShare) {
    document.body.insertAdjacentHTML("beforeend", markup);
    this.#ask = ask;
    this.#dialog = find("#share");
    this.#screen = find("video", this.#dialog);
    for (const button of document.querySelectorAll<HTMLElement>("[data-shares]"))
      button.addEventListener("click", () => this.#open(button.dataset.shares !== "link"));
    for (const [shape, size] of Object.entries(SIZES))
      find(`[data-shape=${shape}]`).addEventListener("click", () => this.#film(size));
    find("#cancel-clip").addEventListener("click", () => this.#filming.abort());
    this.#dialog.addEventListener("close", () => {
      this.#filming.abort();
      this.#dropClip();
    });
    find("#send-clip").addEventListener("click", () => this.#sendClip());
    find("#send-link").addEventListener("click", () => this.#sendLink());
  }

  /** Once the game has started. A link that was read leaves the address, or a reload would repeat it. */
  followLinks(): void {
    const follow = async () => {
      const fragment = linkInAddress();
      if (!fragment) return;
      history.replaceState(null, "", location.pathname + location.search);
      const problem = await this.#answer({ type: "OpenLink", fragment });
      if (typeof problem !== "string") return;
      if (problem === NO_READER) history.replaceState(null, "", `#${fragment}`);
      this.#arrange("That link", problem);
      this.#dialog.showModal();
    };
    addEventListener("hashchange", follow);
    follow();
  }

  async #open(withClips: boolean): Promise<void> {
    this.#clip = this.#link = undefined;
    this.#arrange("Share", MAKING_LINK, withClips && "#share-clips");
    this.#dialog.showModal();
    const link = await this.#answer({ type: "MakeLink" });
    if (typeof link === "string") return this.#say(link);
    if (find("[role=status]", this.#dialog).textContent === MAKING_LINK) this.#say("");
    this.#link = link as LinkMade;
    find<HTMLInputElement>("input", this.#dialog).value = this.#address;
    setText(find("#send-link"), "share" in navigator ? "Send a link" : "Copy a link");
    for (const part of ["input", "#send-link"]) find(part, this.#dialog).hidden = false;
  }

  get #address(): string {
    return `${location.origin}${location.pathname}#${this.#link?.fragment}`;
  }

  async #film(size: { width: number; height: number }): Promise<void> {
    this.#filming.abort();
    this.#dropClip();
    const filming = new AbortController();
    this.#filming = filming;
    const canvas = Object.assign(find<HTMLCanvasElement>("canvas", this.#dialog), size);
    const bar = find<HTMLProgressElement>("progress", this.#dialog);
    this.#arrange("Share", "Filming the best moment…", "canvas", "progress", "#cancel-clip");
    find("#cancel-clip").focus();
    bar.value = 0;
    const link = this.#link && "input, #send-link";
    try {
      const [reel, code] = await Promise.all([
        this.#answer({ type: "MakeClip" }),
        import("./clip.ts").catch(() => null),
      ]);
      if (!code) return this.#arrange("Share", NO_READER, "#share-clips", link);
      if (typeof reel === "string") return this.#arrange("Share", reel, link);
      filming.signal.throwIfAborted();
      this.#clip = await code.makeClip(reel as Reel, canvas, filming.signal, (done) =>
        Object.assign(bar, { value: done }),
      );
      const video = this.#clip.type.startsWith("video");
      const news = video ? "" : "This browser can't make a video here, so it is a picture.";
      const verb = navigator.canShare?.({ files: [this.#clip] }) ? "Send" : "Save";
      setText(find("#send-clip"), `${verb} the ${video ? "clip" : "picture"}`);
      this.#arrange("Share", news, video ? "video" : "canvas", "#send-clip, #share-clips", link);
      if (video) this.#screen.src = URL.createObjectURL(this.#clip);
      find("#send-clip").focus();
    } catch (error) {
      const news = filming.signal.aborted ? "" : `The clip couldn't be made. ${error}`;
      if (filming === this.#filming) this.#arrange("Share", news, "#share-clips", link);
    } finally {
      filming.abort();
    }
  }

  #dropClip(): void {
    this.#screen.pause();
    URL.revokeObjectURL(this.#screen.src);
  }

  #sendClip(): void {
    const files = this.#clip ? [this.#clip] : [];
    if (navigator.canShare?.({ files })) navigator.share({ files }).catch(ignoreDismissal);
    else files.forEach(saveFile);
  }

  async #sendLink(): Promise<void> {
    if ("share" in navigator)
      return navigator.share({ text: this.#link?.text, url: this.#address }).catch(ignoreDismissal);
    const copied = await copyFrom(find("input", this.#dialog));
    this.#say(copied ? "Copied! It opens with no sign-up." : "Copy it from the box.");
  }

  /** Gives the answering event, or the words of a refusal. */
  async #answer(command: ShareCommand): Promise<ShareEvent | string | undefined> {
    const update = await this.#ask(command);
    if (!update) return NO_READER;
    const answer = update.events.find(({ type }) => type === "LinkMade" || type === "Reel");
    return update.refusal?.text ?? (answer as ShareEvent | undefined);
  }

  /** Shows only the parts that are named. */
  #arrange(title: string, news: string, ...parts: (string | false | undefined)[]): void {
    setText(find("#share-title"), title);
    this.#say(news);
    const optional = ":scope > div > :not(h2, p, [data-closes])";
    for (const part of this.#dialog.querySelectorAll<HTMLElement>(optional))
      part.hidden = !parts.some((selector) => selector && part.matches(selector));
  }

  #say(news: string): void {
    setText(find("[role=status]", this.#dialog), news);
  }
}

function ignoreDismissal(): void {}
