/** The Share dialog's link, with whatever stands between it and a friend. */

import type { LinkMade } from "../generated/share.ts";
import type { Refusal } from "../generated/shell.ts";
import { copyFrom } from "../shell/clipboard.ts";
import { find, setText } from "../shell/dom.ts";
import { publicAddress, REACH_WARNINGS } from "../shell/public-address.ts";
import { offer } from "./sheet.ts";

const LINK = /^#[a-z]\d+-/;
/** Discord's, which is the least of the usual chat apps'. */
const LONGEST_MESSAGE = 2000;
const TOO_LONG = "This link is too long for some chat apps, such as Discord.";
const NOT_SENT = "The link couldn't be sent from here. Copy it instead.";

/** What a game can give when a link won't do. */
export interface FileInstead {
  save(): Promise<{ refusal: Refusal | null }>;
  /** What the friend does with it. */
  advice: string;
}

export function linkInAddress(): string | null {
  return LINK.test(location.hash) ? location.hash.slice(1) : null;
}

export function isPuzzle(fragment: string): boolean {
  return fragment.startsWith("p");
}

export class LinkPanel {
  readonly #field = find<HTMLInputElement>("#share-link input");
  readonly #button = find("#send-link");
  #latest: unknown;
  /** Null once the link is only to be copied. */
  #message: ShareData | null = null;

  constructor(file: FileInstead) {
    this.#button.addEventListener("click", () => this.#send());
    find("#save-file").addEventListener("click", async () => {
      say((await file.save()).refusal?.text ?? file.advice);
    });
  }

  async show(making: Promise<LinkMade | Refusal>): Promise<void> {
    this.#latest = making;
    this.#field.hidden = this.#button.hidden = true;
    caution("");
    say("Making the link…");
    const [link, { address, reach }] = await Promise.all([making, publicAddress()]);
    if (making !== this.#latest) return;
    say("");
    if ("reason" in link) return caution(link.text, link.reason === "link_too_long");
    const [text, url] = [link.text, `${address}#${link.fragment}`];
    const tooLong = `${text} ${url}`.length > LONGEST_MESSAGE;
    const mayFail = tooLong || reach === "device" || reach === "frame";
    const warnings = [REACH_WARNINGS[reach], tooLong ? TOO_LONG : ""];
    caution(warnings.join(" ").trim(), mayFail && !isPuzzle(link.fragment));
    this.#field.value = url;
    this.#field.hidden = this.#button.hidden = false;
    this.#sendAs(navigator.canShare?.({ text, url }) ? { text, url } : null);
  }

  #sendAs(message: ShareData | null): void {
    this.#message = message;
    setText(this.#button, message ? "Send a link" : "Copy a link");
  }

  async #send(): Promise<void> {
    if (!this.#message) {
      const copied = await copyFrom(this.#field);
      say(copied ? "Copied!" : "Copy it from the box.");
    } else if (!(await offer(this.#message))) {
      this.#sendAs(null);
      say(NOT_SENT);
    }
  }
}

function caution(warning: string, offersFile = false): void {
  setText(find("#link-note"), warning);
  find("#save-file").hidden = !offersFile;
}

function say(news: string): void {
  setText(find("#link-news"), news);
}
