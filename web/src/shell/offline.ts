import { root } from "virtual:python";

/** Says whether the whole site is now kept on this device. Only HTTPS and localhost may try. */
export async function keepOffline(): Promise<boolean> {
  if (import.meta.env.DEV) return false;
  try {
    if (!(await navigator.serviceWorker.register(new URL("sw.js", root)))) return false;
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}
