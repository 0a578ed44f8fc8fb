/** A hidden tab never paints, and a frame may not say that it has. */
const PATIENCE_MS = 500;

/** Resolves once the page shows something, which should come before any large download. */
export const painted = new Promise((done) => {
  new PerformanceObserver(done).observe({ type: "paint", buffered: true });
  setTimeout(done, PATIENCE_MS);
});
