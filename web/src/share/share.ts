/** The Share dialog, and links that arrive in the address. `data-shares` buttons open it. */

import type { LinkMade, Reel, ShareCommand, ShareEvent } from "../generated/share.ts";
import type { Refusal } from "../generated/shell.ts";
import { find, setText } from "../shell/dom.ts";
import { saveFile } from "../shell/download.ts";
import { PART_NOT_DOWNLOADED } from "../shell/engine/failures.ts";
import markup from "./dialog.html?raw";
import { type FileInstead, LinkPanel, linkInAddress } from "./link.ts";
import { offer } from "./sheet.ts";

const SIZES = { upright: { width: 720, height: 1280 }, wide: { width: 1280, height: 720 } };
const SEND_LABELS = {
  clip: { send: "Send the clip", save: "Save the clip" },
  picture: { send: "Send the picture", save: "Save the picture" },
};
const NOT_SENT = "It couldn't be sent from here. Save it, and send it from your files.";

export type AskToShare = (
  command: ShareCommand,
) => Promise<{ events: readonly { type: string }[]; refusal: Refusal | null }>;

export class Share {
  readonly #ask: AskToShare;
  readonly #dialog: HTMLDialogElement;
  readonly #screen: HTMLVideoElement;
  readonly #link: LinkPanel;
  #filming = new AbortController();
  #clip: { file: File; canSend: boolean } | undefined;

  /** Make it before the host wires the dialogs. */
  constructor(ask: AskToShare, file: FileInstead) {
    document.body.insertAdjacentHTML("beforeend", markup);
    this.#ask = ask;
    this.#dialog = find("#share");
    this.#screen = find("video", this.#dialog);
    this.#link = new LinkPanel(file);
    document.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest<HTMLElement>("[data-shares]");
      if (button) this.#open(button.dataset.shares !== "link");
    });
    for (const [shape, size] of Object.entries(SIZES))
      find(`[data-shape=${shape}]`).addEventListener("click", () => this.#film(size));
    find("#cancel-clip").addEventListener("click", () => this.#filming.abort());
    this.#dialog.addEventListener("close", () => {
      this.#filming.abort();
      this.#dropClip();
    });
    find("#send-clip").addEventListener("click", () => this.#sendClip());
  }

  /** Once the game has started. A link that was read leaves the address, or a reload would repeat it. */
  followLinks(): void {
    const follow = async () => {
      const fragment = linkInAddress();
      if (!fragment) return;
      history.replaceState(null, "", location.pathname + location.search);
      const problem = await this.#answer<undefined>({ type: "OpenLink", fragment });
      if (!problem) return;
      if (problem.reason === "not_downloaded") history.replaceState(null, "", `#${fragment}`);
      this.explain("That link", problem.text);
    };
    addEventListener("hashchange", follow);
    follow();
  }

  /** Says why something that was sent can't be opened. */
  explain(title: string, problem: string): void {
    this.#arrange(title, problem);
    this.#dialog.showModal();
  }

  #open(withClips: boolean): void {
    this.#clip = undefined;
    this.#arrange("Share", "", withClips && "#share-clips", "#share-link");
    this.#dialog.showModal();
    this.#link.show(this.#answer<LinkMade>({ type: "MakeLink" }));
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
    try {
      const [reel, code] = await Promise.all([
        this.#answer<Reel>({ type: "MakeClip" }),
        import("./clip.ts").catch(() => null),
      ]);
      if (!code) return this.#arrange("Share", PART_NOT_DOWNLOADED, "#share-clips, #share-link");
      if ("reason" in reel) return this.#arrange("Share", reel.text, "#share-link");
      filming.signal.throwIfAborted();
      const { file, shortfall } = await code.makeClip(reel, canvas, filming.signal, (done) =>
        Object.assign(bar, { value: done }),
      );
      filming.signal.throwIfAborted();
      this.#offerClip(file, navigator.canShare?.({ files: [file] }) ?? false);
      const preview = shortfall ? "canvas" : "video";
      this.#arrange("Share", shortfall ?? "", preview, "#send-clip, #share-clips, #share-link");
      if (!shortfall) this.#screen.src = URL.createObjectURL(file);
      find("#send-clip").focus();
    } catch (error) {
      const cause = error instanceof Object && "message" in error ? error.message : error;
      const news = filming.signal.aborted ? "" : `The clip couldn't be made. ${cause}`;
      if (filming === this.#filming) this.#arrange("Share", news, "#share-clips, #share-link");
    } finally {
      filming.abort();
    }
  }

  #dropClip(): void {
    this.#screen.pause();
    URL.revokeObjectURL(this.#screen.src);
  }

  #offerClip(file: File, canSend: boolean): void {
    this.#clip = { file, canSend };
    const labels = SEND_LABELS[file.type.startsWith("video") ? "clip" : "picture"];
    setText(find("#send-clip"), canSend ? labels.send : labels.save);
  }

  async #sendClip(): Promise<void> {
    if (!this.#clip) return;
    const { file, canSend } = this.#clip;
    if (!canSend) return saveFile(file);
    if (await offer({ files: [file] })) return;
    this.#offerClip(file, false);
    this.#say(NOT_SENT);
  }

  /** Gives the answering event, or a refusal. An opened link has neither. */
  async #answer<Answer extends ShareEvent | undefined>(
    command: ShareCommand,
  ): Promise<Answer | Refusal> {
    const update = await this.#ask(command);
    const answer = update.events.find(({ type }) => type === "LinkMade" || type === "Reel");
    return update.refusal ?? (answer as Answer);
  }

  /** Shows only the parts that are named. */
  #arrange(title: string, news: string, ...parts: (string | false)[]): void {
    setText(find("#share-title"), title);
    this.#say(news);
    const optional = ":scope > div > :not(h2, p, [data-closes])";
    for (const part of this.#dialog.querySelectorAll<HTMLElement>(optional))
      part.hidden = !parts.some((selector) => selector && part.matches(selector));
  }

  #say(news: string): void {
    setText(find("#share-news"), news);
  }
}
