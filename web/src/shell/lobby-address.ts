/** An export of one game has no lobby. */
export function lobbyAddress(): string | null {
  return (
    document.querySelector<HTMLAnchorElement>('a[href^="../"]:not([data-alone])')?.href ?? null
  );
}
