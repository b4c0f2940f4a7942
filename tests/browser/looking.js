// What tests/browser/tour.py looks for on a page.
({
  // All that a player can read or be told.
  words() {
    const skipped = "script, style, [translate=no], py-config, mpy-config";
    const said = [document.title, document.querySelector("meta[name=description]").content];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      if (!texts.currentNode.parentElement.closest(skipped)) said.push(texts.currentNode.data);
    }
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder"]) {
      const withoutKey = (each) => each.getAttribute(name).replace(`(${each.dataset.key})`, "");
      said.push(...[...document.querySelectorAll(`[${name}]`)].map(withoutKey));
    }
    return said.join(" ").replace(/{\w+}/g, "");
  },

  // A name for the screen, and where its board lies.
  board() {
    const { screen, view, review } = document.body.dataset;
    const { x, y, width, height } = document.getElementById("board").getBoundingClientRect();
    const name = review ? "review" : view === "guided" ? view : screen;
    return [`${name}, pad ${document.documentElement.dataset.pad}`, [x, y, width, height]];
  },

  // Text and controls that leave the screen or their box, break in mid-word, or lie on something.
  misfits() {
    const UNSEEN = ".visually-hidden, body:not([data-view=own]) #top .logo, [data-offering] #heading, " +
      "#bar:not([data-offering]) #take-back-label";
    const MAY_TRAIL_OFF = "[data-ended] #game-name"; // in an ellipsis, to make room for Undo
    const PICTURES = ".board :not(#failure, #failure *), #points, .chart";
    const MEANT_TO_COVER = "#failure, .sheet-head, #to-game";
    const area = document.querySelector("dialog[open]") ?? document.body;
    const found = new Set();
    // A phone widens `innerWidth` to hold whatever sticks out.
    const { clientWidth, clientHeight } = document.documentElement;
    const isShown = (element) =>
      element.checkVisibility({ visibilityProperty: true }) && !element.closest(`${UNSEEN}, ${MAY_TRAIL_OFF}, ${PICTURES}`);
    const isIn = (inner, outer) =>
      inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
      inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    const meet = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

    function linesOf(node, start = 0, end = node.length) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      // A font's box is taller than its letters.
      return [...range.getClientRects()]
        .filter(({ width }) => width > 1)
        .map(({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 4, bottom: bottom - height / 4 }));
    }

    const things = []; // each has an element, a name and a box
    const texts = document.createTreeWalker(area, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode, element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}]+/gu)) {
        const tops = linesOf(node, index, index + word.length).map(({ top }) => top);
        if (Math.max(...tops) - Math.min(...tops) > 4) found.add(`broken: ${word}`);
      }
      for (const box of linesOf(node)) {
        things.push({ element, name: node.data, box });
        for (let outer = element; outer !== area; outer = outer.parentElement) {
          const isBox = outer.clientWidth && outer.clientHeight;
          if (isBox && !isIn(box, outer.getBoundingClientRect())) found.add(`out of its box: ${node.data}`);
        }
      }
    }
    for (const element of [...area.querySelectorAll("button, select, #board")].filter(isShown)) {
      const box = element.getBoundingClientRect(), name = `#${element.id}`;
      things.push({ element, name, box, isControl: true });
      if (element.closest("#game") && box.bottom + scrollY > clientHeight + 1) found.add(`below the screen: ${name}`);
      if (element.localName !== "select") continue;
      element.style.cssText = "position: absolute; width: auto; max-width: none"; // as its longest choice needs
      if (element.offsetWidth > box.width + 1) found.add(`cut: ${name}`);
      element.style.cssText = "";
    }
    const holds = (one, other) => one.isControl && one.element.contains(other.element);
    const flat = things.filter(({ element }) => !element.closest(MEANT_TO_COVER));
    for (const { name, box } of things) {
      if (box.left < -1 || box.right > clientWidth + 1) found.add(`off the screen: ${name}`);
    }
    flat.forEach((one, index) => {
      for (const other of flat.slice(0, index)) {
        const areApart = one.element !== other.element && !holds(one, other) && !holds(other, one);
        if (areApart && meet(one.box, other.box)) found.add(`${one.name} on ${other.name}`);
      }
    });
    return [...found];
  },
})
