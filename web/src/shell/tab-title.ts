import "./words.ts"; // It translates the title.

const USUAL = document.title;

/** Puts news where it shows from another tab. */
export function headTitleWith(news: string | null): void {
  const title = news ? `${news} · ${USUAL}` : USUAL;
  if (title !== document.title) document.title = title;
}
