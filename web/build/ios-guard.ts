/**
 * iOS 18 crashes on the wasm-gc code that Pyodide otherwise uses (its issues 5428 and 5670).
 * Versions up to 314.0.7 avoid it on iPhones and iPads. 314.0.8 doesn't.
 */
export function checkIosGuard(scripts: Record<string, Uint8Array>): void {
  for (const [name, bytes] of Object.entries(scripts)) {
    const text = new TextDecoder().decode(bytes);
    if (!text.includes("iPad|iPhone|iPod") || !text.includes("navigator.maxTouchPoints"))
      throw new Error(
        `This Pyodide's ${name} lacks its guard against a crash on iOS. Keep 314.0.7.`,
      );
  }
}
