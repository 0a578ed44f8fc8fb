/** An open dialog takes the keys and the gamepad, wherever the focus is. */
export const dialogIsOpen = (): boolean => document.querySelector("dialog[open]") !== null;
