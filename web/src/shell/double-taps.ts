/** A double tap or a held key does a thing once, and never lands on what it revealed. */

const DOUBLE_TAP = { ms: 350, fingerPx: 20, mousePx: 3 };
const CONTROLS = "a, button, label, select, input, dialog";

interface Tap {
  event: MouseEvent;
  control: Element | null;
  label: string | null | undefined;
}

export function guardAgainstDoubleTaps(): void {
  let last: Tap | undefined;
  let byMouse = true;
  const capture = { capture: true };
  addEventListener(
    "pointerdown",
    (event) => {
      byMouse = event.pointerType === "mouse";
      // A board listens to presses, and one may have come into view where a control was.
      const onBoard = last?.control && !controlAt(event) && isQuick(event, last.event, byMouse);
      if (onBoard) event.stopImmediatePropagation();
    },
    capture,
  );
  addEventListener(
    "click",
    (event) => {
      // Keys and scripts make clicks with no count, and a label passes its own on to its input.
      const passedOn =
        last?.control instanceof HTMLLabelElement && last.control.control === event.target;
      if (!event.detail || passedOn) return;
      const control = controlAt(event);
      const tap = { event, control, label: control?.textContent };
      if (last && control && isOnSomethingNew(tap, last, byMouse)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else last = tap;
    },
    capture,
  );
  addEventListener(
    "keydown",
    (event) => {
      const onButton =
        event.target instanceof Element && event.target.matches("button:not([data-repeats])");
      if (event.repeat && event.key === "Enter" && onButton) event.preventDefault();
    },
    capture,
  );
}

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function isQuick(now: MouseEvent, before: MouseEvent, byMouse: boolean): boolean {
  const distance = Math.hypot(now.clientX - before.clientX, now.clientY - before.clientY);
  const near = distance <= (byMouse ? DOUBLE_TAP.mousePx : DOUBLE_TAP.fingerPx);
  return near && now.timeStamp - before.timeStamp < DOUBLE_TAP.ms;
}

function isOnSomethingNew(tap: Tap, last: Tap, byMouse: boolean): boolean {
  const quick = isQuick(tap.event, last.event, byMouse);
  // A mouse counts its own double clicks, at the speed that its owner chose. Not every finger does.
  const counted = tap.event.detail > 1;
  if (tap.control !== last.control) return counted || quick;
  const once = tap.label !== last.label || !!tap.control?.matches("[data-once], dialog");
  return once && (counted || (quick && !byMouse));
}
