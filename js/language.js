// Chooses the language before the first paint, and puts the page into it: see docs/languages.md.
// Written in old JavaScript, so that a browser too old for the game is told so in its language.
var language = (function () {
  var ASKED = "twenty48:language"; // in sessionStorage: the one that this tab's address named
  var root = document.documentElement;
  var offer = document.querySelector("meta[name=languages]");
  var folders = offer.content.split(" "); // each is a tag and a stamp, such as "pt-BR.1f0c9a3e"
  var received;

  function stored(read) {
    try {
      return read();
    } catch (error) {
      // Storage is blocked, or nothing is saved.
    }
  }

  // That of the first of these tags whose language we have, if only for another region.
  function folderFor(tags) {
    var found = [];
    tags.filter(Boolean).forEach(function (tag) {
      var bare = tag.split("-")[0];
      [tag + ".", bare + ".", bare + "-"].forEach(function (start) {
        found = found.concat(folders.filter(function (folder) {
          return folder.toLowerCase().indexOf(start.toLowerCase()) === 0;
        }));
      });
    });
    return found[0];
  }

  // Nothing for English, where the page is written in it.
  function pathFor(setting, asked, writtenIn) {
    var folder = folderFor([setting, asked].concat(navigator.languages || [], "en"));
    if (!folder || (/^en\./.test(folder) && writtenIn === "en")) return "";
    return "languages/" + folder + "/" + offer.getAttribute("data-page") + ".js";
  }

  // A page such as index.de.html names a language, but a link to a game is for its reader's.
  function askedByAddress() {
    var name = /\/\w+\.([\w-]+)(\.html)?$/.exec(location.pathname);
    var tag = name && !location.hash && folderFor([name[1]]) && name[1];
    if (tag) stored(function () { sessionStorage.setItem(ASKED, tag); });
    return tag || stored(function () { return sessionStorage.getItem(ASKED); });
  }

  function forgetAddress() {
    stored(function () { sessionStorage.removeItem(ASKED); });
    history.replaceState(history.state, "", "./" + location.search + location.hash);
  }

  // The file that pathFor names calls this.
  function receive(page) {
    received = page;
    language.tag = root.lang = page.tag;
    root.dir = page.direction;
    root.classList.add("translating");
    language.forPython = page.forPython;
    language.thousandsMark = page.thousandsMark;
  }

  // The build made this markup from the page's own tags, and escaped every translation.
  function translate() {
    if (!received) return;
    document.body.innerHTML = received.body;
    document.title = received.title;
    document.querySelector("meta[name=description]").content = received.description;
    var manifest = document.querySelector("link[rel=manifest]");
    if (manifest) manifest.href = received.manifest;
    root.classList.remove("translating");
  }

  var setting = stored(function () {
    return String(JSON.parse(localStorage.getItem("twenty48:settings")).language || "");
  });
  var path = pathFor(setting, askedByAddress(), root.lang);
  // Only a script that is written into the page holds back the first paint in every browser.
  // If it does not arrive, the page stays as it is.
  if (path) document.write('<script src="' + path + '"><\/script>');

  return {
    tag: root.lang,
    forPython: "",
    thousandsMark: ",",
    pathFor: function (setting) { return pathFor(setting, "", "en"); }, // from the plain page
    receive: receive,
    translate: translate,
    forgetAddress: forgetAddress,
  };
})();
