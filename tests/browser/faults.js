// Lists each control on show that is clipped, covered or too small, and each square that is hidden.
() => {
  const CONTROLS = "a[href], button, input, select, textarea, summary";
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const style = (element) => getComputedStyle(element);
  const name = (element) =>
    `${element.localName}#${element.id} ${element.ariaLabel ?? element.textContent.trim().slice(0, 20)}`;
  const lineage = (element) =>
    element && !element.matches("body, dialog") ? [element, ...lineage(element.parentElement)] : [];
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".spoken-only") &&
    lineage(element.matches("input") ? element.parentElement : element).every(
      (each) => style(each).opacity !== "0",
    );
  const paints = (element) =>
    isSeen(element) &&
    (style(element).backgroundColor !== "rgba(0, 0, 0, 0)" ||
      style(element).backgroundImage !== "none");
  const scrolls = (element) => /auto|scroll/.test(style(element).overflow);

  for (const animation of document.getAnimations())
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();

  const takesTheTap = (control, point) =>
    [document.elementFromPoint(...point)].find((hit) => !control.contains(hit));
  function hides(control, point) {
    const pile = document.elementsFromPoint(...point);
    const above = pile.slice(0, pile.indexOf(control));
    return above.find((each) => !control.contains(each) && paints(each));
  }

  function faultOf(control, coverOf) {
    const isGame = document.querySelector("#game");
    if (!isGame || lineage(control).some(scrolls))
      control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) return `is ${Math.round(width)} by ${Math.round(height)}`;
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5) return "is off screen";
    if (!control.matches("input, textarea") && control.scrollWidth > control.clientWidth + 2)
      return "has words that spill out";
    const panel = control.closest(".panel")?.getBoundingClientRect();
    if (panel && Math.min(left - panel.left, panel.right - right) < -0.5) return "sticks out of its panel";
    const [x, y] = [left + width / 2, top + height / 2];
    const points = [[x, y], [left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]];
    const cover = points.map((point) => coverOf(control, point)).find(Boolean);
    return cover && `is under ${name(cover)}`;
  }

  const controls = [...scope.querySelectorAll(CONTROLS)]
    .filter(isSeen)
    .map((control) => (control.matches("[type=radio], [type=checkbox]") && control.closest("label")) || control);
  const tapped = controls.map((control) => faultOf(control, takesTheTap));
  // Something that lets taps through still hides what is under it.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const faults = controls.flatMap((control, at) => {
    const fault = tapped[at] ?? faultOf(control, hides);
    return fault ? [`${name(control)} ${fault}`] : [];
  });
  document.adoptedStyleSheets.pop();
  if (scope === document.body && !document.querySelector("#result, .is-cinematic")) {
    const { targets = {} } = JSON.parse(window.render_game_to_text?.() ?? "{}");
    for (const [square, point] of Object.entries(targets)) {
      const hit = document.elementFromPoint(...point);
      if (!hit || hit.closest(".panel, .button, p")) faults.push(`square ${square} is hidden`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  for (const element of [scope, ...scope.children].filter(scrolls)) element.scrollTo(0, 0);
  return { faults, controls: controls.map(name) };
};
