/** Gives each page the tags for installing it and for link previews, from its title and description. */

import type { HtmlTagDescriptor, Plugin } from "vite";

export function head(): Plugin {
  return {
    name: "head",
    transformIndexHtml: {
      order: "post",
      handler(html, { path }) {
        const folder = path.match(/^\/(\w+)\//)?.[1];
        const root = rootOf(path);
        const preview = {
          "og:type": "website",
          "og:title": html.match(/<title>(.*?)<\/title>/)?.[1],
          "og:description": html.match(/name="description" content="(.*?)"/)?.[1],
          "og:image": `${root}previews/${folder ?? "lobby"}.jpg`,
        };
        return [
          tag("link", { rel: "manifest", href: `${root}manifest.webmanifest` }),
          tag("link", { rel: "apple-touch-icon", href: `${root}icons/lobby-192.png` }),
          tag("meta", { name: "twitter:card", content: "summary_large_image" }),
          ...Object.entries(preview).map(([property, content]) =>
            tag("meta", { property, content }),
          ),
        ];
      },
    },
  };
}

/** The way from the page at `path` to the site's root. */
export function rootOf(path: string): string {
  return "../".repeat(path.split("/").length - 2) || "./";
}

function tag(name: string, attrs: HtmlTagDescriptor["attrs"]): HtmlTagDescriptor {
  return { tag: name, attrs, injectTo: "head" };
}
