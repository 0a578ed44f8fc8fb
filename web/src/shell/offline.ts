import { root } from "virtual:python";
import { translations } from "../language/choice.ts";

/** Says whether the whole site is now kept on this device. Only HTTPS and localhost may try. */
export async function keepOffline(): Promise<boolean> {
  if (import.meta.env.DEV) return false;
  try {
    if (!(await navigator.serviceWorker.register(new URL("sw.js", root)))) return false;
    const { active, waiting } = await navigator.serviceWorker.ready;
    const words = translations.get(document.documentElement.lang);
    return !words || (await keep(words, waiting ?? active));
  } catch {
    return false;
  }
}

function keep(address: string, worker: ServiceWorker | null): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage(address, [port2]);
  return new Promise((answered) => {
    port1.onmessage = ({ data }) => answered(data);
  });
}
