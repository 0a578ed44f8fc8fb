/** Makes a script of each translation in `locale/`, and tells every page where they are. */

import { readdir, readFile } from "node:fs/promises";
import { po } from "gettext-parser";
import type { Plugin } from "vite";
import { type Catalogue, keyOf } from "../src/language/catalogue.ts";
import { digest } from "./digest.ts";
import { rootOf } from "./head.ts";
import { standaloneScript } from "./script.ts";

const LOCALE = new URL("../../locale/", import.meta.url);

interface Script {
  fileName: string;
  source: string;
}

export function languages(): Plugin {
  let built: ReturnType<typeof buildScripts> | undefined;
  const current = () => {
    built ??= buildScripts();
    return built;
  };
  const all = async () => [(await current()).chooser, ...(await current()).translations.values()];
  return {
    name: "languages",
    transformIndexHtml: {
      order: "post",
      async handler(html, { path }) {
        const { chooser, translations } = await current();
        const links = [...translations].map(
          ([lang, { fileName }]) =>
            `<link rel="words" hreflang="${lang}" href="${rootOf(path)}${fileName}">`,
        );
        // Ahead of the style sheets, as a script would wait for them.
        const script = `<script src="${rootOf(path)}${chooser.fileName}"></script>`;
        return html.replace("</title>", ["</title>", ...links, script].join(""));
      },
    },
    async generateBundle() {
      for (const script of await all()) this.emitFile({ type: "asset", ...script });
    },
    configureServer(server) {
      server.watcher.add(LOCALE.pathname).on("change", (path) => {
        if (!path.endsWith(".po")) return;
        built = undefined;
        server.ws.send({ type: "full-reload" });
      });
      server.middlewares.use(async ({ url }, response, next) => {
        const script = (await all()).find(({ fileName }) => url?.endsWith(fileName));
        if (!script) return next();
        response.writeHead(200, { "Content-Type": "text/javascript" }).end(script.source);
      });
    },
  };
}

async function buildScripts() {
  const translations = new Map<string, Script>();
  for (const file of (await readdir(LOCALE)).filter((name) => name.endsWith(".po")).sort()) {
    const lang = file.slice(0, -".po".length);
    const catalogue = compiled(lang, await readFile(new URL(file, LOCALE)));
    translations.set(
      lang,
      named(`translation-${lang}`, `window.catalogue=${JSON.stringify(catalogue)}`),
    );
  }
  return { translations, chooser: named("language", await standaloneScript("language/first.ts")) };
}

function named(name: string, source: string): Script {
  return { fileName: `assets/${name}-${digest(source)}.js`, source };
}

/** A message that is yet to be translated stays English, and fails the tests. */
function compiled(lang: string, file: Buffer): Catalogue {
  const { headers, translations } = po.parse(file);
  const entries = Object.values(translations).flatMap((each) => Object.values(each));
  const texts = new Map<string, string | string[]>();
  for (const { msgid, msgctxt, msgid_plural, msgstr } of entries) {
    const [key, text] = [keyOf(msgid, msgctxt), msgid_plural ? msgstr : (msgstr[0] ?? "")];
    if (texts.has(key)) throw new Error(`“${msgid}” has another message's key. Give it a context.`);
    if (msgid && msgstr.every(Boolean) && text !== msgid) texts.set(key, text);
  }
  return {
    lang,
    forms: pluralForms(lang, headers["Plural-Forms"]),
    keys: [...texts.keys()].join(""),
    texts: [...texts.values()],
  };
}

/** The file's header numbers the forms, in an expression of `n` that is JavaScript too. */
function pluralForms(lang: string, header = ""): Catalogue["forms"] {
  const formOf = new Function("n", `return Number(${header.match(/plural=([^;]*)/)?.[1]})`);
  const rules = new Intl.PluralRules(lang);
  const samples = [1e6, ...Array(200).keys()];
  return Object.fromEntries(samples.map((n) => [rules.select(n), formOf(n)]));
}
