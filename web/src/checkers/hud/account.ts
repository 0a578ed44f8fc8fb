/** The account dialog. */

import type { Command } from "../../generated/checkers.ts";
import { find, make, onChange, setText } from "../../shell/dom.ts";
import type { Send, WholeView as View } from "../send.ts";

type Pane = "create" | "sign-in" | "profile" | "delete";

export class AccountDialog {
  readonly #dialog = find<HTMLDialogElement>("#account");
  readonly #form = find<HTMLFormElement>("form", this.#dialog);
  readonly #error = find(".form-error", this.#dialog);
  readonly #send: Send;
  #pane: Pane = "create";
  #account: View["account"] = null;

  constructor(send: Send) {
    this.#send = send;
    for (const button of this.#dialog.querySelectorAll<HTMLElement>("[data-goto]")) {
      button.addEventListener("click", () => this.#goTo(button.dataset.goto as Pane));
    }
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#pane === "create" || this.#pane === "sign-in") this.#submit(this.#credentials());
    });
    find("#avatars").addEventListener("change", () => {
      if (this.#account) send({ type: "SetAvatar", avatar: this.#value("avatar") });
    });
    find("#sign-out").addEventListener("click", () => this.#submit({ type: "SignOut" }));
    find("#delete").addEventListener("click", () => this.#submit({ type: "DeleteAccount" }));
    this.#dialog.addEventListener("close", () => this.#reset());
  }

  show({ account, avatars }: View): void {
    this.#showAvatars(avatars);
    this.#showAccount(account);
  }

  readonly #showAvatars = onChange((avatars: readonly string[]) => {
    const choices = avatars.map((avatar, index) => {
      const radio = { type: "radio", name: "avatar", value: avatar, defaultChecked: index === 0 };
      return make("label", "", Object.assign(make("input"), radio), make("span", "", avatar));
    });
    find("#avatars div").replaceChildren(...choices);
  });

  readonly #showAccount = onChange((account: View["account"]) => {
    this.#account = account;
    setText(find("#account-avatar"), account?.avatar ?? "");
    setText(find("#profile-avatar"), account?.avatar ?? "");
    setText(find("#profile-name"), account?.name ?? "");
    setText(find("#profile-email"), account?.email ?? "");
    this.#reset();
  });

  /** Leaves no password in the page. */
  #reset(): void {
    this.#form.reset();
    if (this.#account) this.#field("avatar").value = this.#account.avatar;
    this.#goTo(this.#account ? "profile" : "create");
  }

  #goTo(pane: Pane): void {
    this.#pane = pane;
    for (const part of this.#dialog.querySelectorAll<HTMLElement>("[data-panes]")) {
      part.hidden = !part.dataset.panes?.split(" ").includes(pane);
    }
    for (const tab of this.#dialog.querySelectorAll<HTMLElement>(".tabs [data-goto]")) {
      tab.ariaPressed = String(tab.dataset.goto === pane);
    }
    this.#field("password").autocomplete = pane === "create" ? "new-password" : "current-password";
    setText(this.#error, "");
    if (pane === "delete") find("#keep-account").focus();
  }

  #credentials(): Command {
    const [email, password] = [this.#value("email"), this.#value("password")];
    if (this.#pane === "sign-in") return { type: "SignIn", email, password };
    const [name, avatar] = [this.#value("username"), this.#value("avatar")];
    return { type: "CreateAccount", name, email, password, avatar };
  }

  async #submit(command: Command): Promise<void> {
    if (this.#form.ariaBusy === "true") return;
    this.#form.ariaBusy = "true";
    setText(this.#error, "");
    const { refusal } = await this.#send(command);
    this.#form.ariaBusy = "false";
    const unsaved = find("#save-warning").textContent;
    if (!refusal && !unsaved) return this.#dialog.close();
    setText(
      this.#error,
      refusal?.text ?? `${unsaved} This will last only until you leave the page.`,
    );
    this.#error.scrollIntoView({ block: "center" });
  }

  #field(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }

  #value(name: string): string {
    return this.#field(name).value;
  }
}
