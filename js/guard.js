// Looks after the page until Python has taken over, and says so plainly if it cannot.
// Written in old JavaScript, because browsers too old for the game must be able to read it.
(function () {
  var body = document.body;
  var readyAt = Infinity;

  function said(name) {
    return document.querySelector("#failures [data-name=" + name + "]").textContent;
  }

  function fail(message) {
    if (body.getAttribute("data-state") !== "loading") return;
    document.getElementById("failure-text").textContent = message;
    body.setAttribute("data-state", "failed");
  }

  function obstacle() {
    if (!document.querySelector("meta[name=release]").content) {
      return "This is the source code, not the built game. On GitHub Pages, set Settings → Pages → Source to “GitHub Actions”. On your own computer, run “make run”.";
    }
    if (location.protocol === "file:") {
      return said("file");
    }
    if (typeof WebAssembly !== "object") {
      return said("webassembly");
    }
    // Features that arrived at about the same time as those that Pyodide and PyScript need.
    if (![].toSorted || !HTMLScriptElement.supports || !HTMLScriptElement.supports("importmap")) {
      return said("old");
    }
  }

  function wouldScroll(event) {
    if (event.altKey || event.metaKey || event.ctrlKey) return false;
    return /^Arrow/.test(event.key) || (event.key === " " && !event.target.closest("summary"));
  }

  // Input that queued up while Python held the thread arrives later, so judge it by its time.
  function dropEarlyInput(event) {
    if (event.timeStamp >= readyAt) return;
    event.stopPropagation();
    if (event.target.id === "retry" && event.type === "click") {
      event.preventDefault();
      location.reload();
    }
    // Following a link within the page would drop the game that the address names.
    var link = event.type === "click" && event.target.closest('a[href^="#"]');
    var section = link && document.getElementById(link.hash.slice(1));
    if (section) {
      event.preventDefault();
      section.scrollIntoView();
      section.focus({ preventScroll: true });
    }
    var board = document.getElementById("board").getBoundingClientRect();
    if (wouldScroll(event) && board.top + board.height / 2 > 0) event.preventDefault();
  }

  ["keydown", "pointerdown", "click"].forEach(function (type) {
    addEventListener(type, dropEarlyInput, true);
  });
  addEventListener("twenty48:failed", function (event) {
    var wrong = event.detail.mislabelled;
    var cause = said(wrong ? "mislabelled" : "connection").replace(/\{(\w+)\}/g, function (_, field) {
      return wrong[field];
    });
    fail(event.detail.hasSavedMoves ? cause + " " + said("saved") : cause);
  });
  new MutationObserver(function () {
    // The starter may give way before the whole game is there, and the page is then loading again.
    if (/loading|failed/.test(body.getAttribute("data-state"))) readyAt = Infinity;
    else readyAt = Math.min(readyAt, document.createEvent("Event").timeStamp);
  }).observe(body, { attributes: true, attributeFilter: ["data-state"] });

  var message = obstacle();
  if (message) fail(message);
})();
