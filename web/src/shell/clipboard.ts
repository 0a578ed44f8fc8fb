/** Says whether it worked. Plain http has no clipboard API, but it still has the old way. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  return Promise.resolve()
    .then(() => navigator.clipboard.writeText(field.value))
    .then(
      () => true,
      () => document.execCommand("copy"),
    );
}
