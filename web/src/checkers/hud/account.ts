/** The account dialog. */

import { html, type TemplateResult } from "lit-html";
import type { AccountView, Command } from "../../generated/checkers.ts";
import { dialog } from "../../shell/dialogs.ts";
import { find } from "../../shell/dom.ts";
import { closeButton, panel } from "../../shell/templates.ts";
import { _ } from "../../shell/words.ts";
import type { Send } from "../send.ts";

type Pane = "create" | "sign-in" | "profile" | "delete";

export class AccountDialog {
  readonly #send: Send;
  readonly #draw = panel(document.body, () => this.#template());
  #account: AccountView | null = null;
  #avatars: readonly string[] = [];
  #pane: Pane = "create";
  #error = "";
  #busy = false;

  constructor(send: Send) {
    this.#send = send;
    this.#draw();
  }

  show(account: AccountView | null, avatars: readonly string[]): void {
    if (account === this.#account && avatars === this.#avatars) return;
    [this.#account, this.#avatars] = [account, avatars];
    this.#reset();
  }

  /** Leaves no password in the page. */
  #reset(): void {
    this.#goTo(this.#account ? "profile" : "create");
    find<HTMLFormElement>("#account form").reset();
  }

  #goTo(pane: Pane): void {
    [this.#pane, this.#error] = [pane, ""];
    this.#draw();
    if (pane === "delete") find("#keep-account").focus();
  }

  #onSubmit(event: Event): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const typed = (name: string) => String(data.get(name));
    const who = { email: typed("email"), password: typed("password") };
    if (this.#pane === "sign-in") this.#submit({ type: "SignIn", ...who });
    if (this.#pane === "create")
      this.#submit({
        type: "CreateAccount",
        name: typed("username"),
        avatar: typed("avatar"),
        ...who,
      });
  }

  async #submit(command: Command): Promise<void> {
    if (this.#busy) return;
    [this.#busy, this.#error] = [true, ""];
    this.#draw();
    const { refusal } = await this.#send(command);
    const unsaved = find("#save-warning").textContent;
    const warning = unsaved && `${unsaved} ${_("This will last only until you leave the page.")}`;
    [this.#busy, this.#error] = [false, refusal?.text ?? warning];
    this.#draw();
    if (this.#error) find("#account .form-error").scrollIntoView({ block: "center" });
    else dialog("account").close();
  }

  /** A pane's fields are hidden and not removed, so that what was typed outlasts a change of tab. */
  #template(): TemplateResult {
    const [account, pane] = [this.#account, this.#pane];
    const tab = (to: Pane, label: string) =>
      html`<button type="button" aria-pressed=${pane === to} @click=${() => this.#goTo(to)}>${label}</button>`;
    return html`<dialog id="account" aria-labelledby="account-title" @close=${() => this.#reset()}>
      <form class="sheet pop-in" novalidate aria-busy=${this.#busy} @submit=${(event: Event) => this.#onSubmit(event)}>
        <header><h2 id="account-title">${_("Account")}</h2>${closeButton()}</header>
        <p class="note">${_("Saved in this browser, on this device only. It isn't an online account, and your email and password are never sent anywhere.")}</p>
        <div class="tabs" ?hidden=${!!account}>${tab("create", _("New account"))}${tab("sign-in", _("Sign in"))}</div>
        <div class="profile" ?hidden=${!account}>
          <i id="profile-avatar" aria-hidden="true">${account?.avatar}</i>
          <strong id="profile-name">${account?.name}</strong>
          <span id="profile-email">${account?.email}</span>
        </div>
        <p class="note" ?hidden=${pane !== "create"}>${_("A new account starts from the guest's game and tokens.")}</p>
        <label class="labelled" ?hidden=${pane !== "create"}>
          ${_("Username")} <input class="field" name="username" autocomplete="nickname" spellcheck="false">
        </label>
        <label class="labelled" ?hidden=${!!account}>
          ${_("Email")} <input class="field" name="email" inputmode="email" autocomplete="username" autocapitalize="none" spellcheck="false">
        </label>
        <label class="labelled" ?hidden=${!!account}>
          ${_("Password")} <input class="field" name="password" type="password" autocomplete=${pane === "create" ? "new-password" : "current-password"}>
        </label>
        <fieldset id="avatars" ?hidden=${pane !== "create" && pane !== "profile"}>
          <legend>${_("Avatar")}</legend>
          <div>${this.#avatars.map((avatar) => this.#avatar(avatar))}</div>
        </fieldset>
        <p class="form-error" role="alert">${this.#error}</p>
        ${this.#actions()}
      </form>
    </dialog>`;
  }

  #avatar(avatar: string): TemplateResult {
    return html`<label><input type="radio" name="avatar" value=${avatar}
      ?checked=${avatar === (this.#account?.avatar ?? this.#avatars[0])}
      @change=${() => this.#account && this.#send({ type: "SetAvatar", avatar })}><span>${avatar}</span></label>`;
  }

  #actions(): TemplateResult {
    if (this.#pane === "profile")
      return html`<div class="row">
        <button id="sign-out" type="button" class="button is-main" @click=${() => this.#submit({ type: "SignOut" })}>${_("Sign out")}</button>
        <button type="button" class="button" @click=${() => this.#goTo("delete")}>${_("Delete account")}</button>
      </div>`;
    if (this.#pane === "delete")
      return html`<p>${_("Delete this account, with its game, tokens and record? That can't be undone.")}</p>
        <div class="row">
          <button id="delete" type="button" class="button is-danger" @click=${() => this.#submit({ type: "DeleteAccount" })}>${_("Delete for good")}</button>
          <button id="keep-account" type="button" class="button" @click=${() => this.#goTo("profile")}>${_("Keep it")}</button>
        </div>`;
    const label = this.#pane === "create" ? _("Create account") : _("Sign in and play");
    return html`<button type="submit" class="button is-main">${label}</button>`;
  }
}
