// Chooses the language before the first paint, and puts the page into it: see docs/languages.md.
// Written in old JavaScript, so that a browser too old for the game is told so in its language.
var language = (function () {
  var ASKED = "twenty48:language"; // in sessionStorage: the one that this tab's address named
  var root = document.documentElement;
  var offer = document.querySelector("meta[name=languages]");
  var folders = offer.content.split(" "); // each is a tag and a stamp, such as "pt-BR.1f0c9a3e"
  var received;

  // The script counts for most, as between zh-HK and zh-Hant, and then the region.
  function likeness(tag, folder) {
    var ours = folder.split(".")[0];
    if (ours.toLowerCase() === tag.toLowerCase()) return 8;
    return optional(function () {
      var a = new Intl.Locale(tag).maximize(), b = new Intl.Locale(ours).maximize();
      return 4 * (a.script === b.script) + 2 * (a.region === b.region) + (ours === b.language);
    }) || 0;
  }

  function ofLanguage(tag, names) {
    var bare = function (name) { return name.toLowerCase().split(/[-.]/)[0]; };
    return names.filter(function (name) { return bare(name) === bare(tag); });
  }

  // The nearest to the first of these tags whose language we have.
  function folderFor(tags) {
    return tags.filter(Boolean).map(function (tag) {
      return ofLanguage(tag, folders).sort(function (a, b) { return likeness(tag, b) - likeness(tag, a); })[0];
    }).filter(Boolean)[0];
  }

  // Where the player's region differs from the language's own, for `Language` in words/language.py.
  // Intl is slow to start, so only the whole game asks.
  function regional() {
    var ways = {};
    optional(function () {
      var tag = ofLanguage(language.tag, navigator.languages)[0];
      if (!tag) return;
      var format = new Intl.NumberFormat(tag, { style: "percent", numberingSystem: "latn" });
      ways.percentage = format.format(0).replace("0", "{number}");
      new Intl.NumberFormat(tag, { numberingSystem: "latn" }).formatToParts(12345.6).forEach(function (part) {
        if (part.type === "group") ways.thousands_mark = part.value;
        if (part.type === "decimal") ways.decimal_mark = part.value;
      });
    });
    optional(function () {
      var locale = new Intl.Locale(navigator.languages[0]);
      ways.first_weekday = (locale.weekInfo || locale.getWeekInfo()).firstDay - 1;
    });
    return JSON.stringify(ways);
  }

  // Nothing for English, where the page is written in it.
  function pathFor(setting, asked, writtenIn) {
    var folder = folderFor([setting, asked].concat(optional(function () { return navigator.languages; }), "en"));
    if (!folder || (/^en\./.test(folder) && writtenIn === "en")) return "";
    return "languages/" + folder + "/" + offer.getAttribute("data-page") + ".js";
  }

  // A page such as index.de.html names a language, but a link to a game is for its reader's.
  function askedByAddress() {
    var name = /\/\w+\.([\w-]+)(\.html)?$/.exec(location.pathname);
    var tag = name && !location.hash && folderFor([name[1]]) && name[1];
    if (tag) optional(function () { sessionStorage.setItem(ASKED, tag); });
    return tag || optional(function () { return sessionStorage.getItem(ASKED); });
  }

  function forgetAddress() {
    optional(function () { sessionStorage.removeItem(ASKED); });
    optional(function () { history.replaceState(history.state, "", "./" + location.search + location.hash); });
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

  var setting = optional(function () {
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
    regional: regional,
    receive: receive,
    translate: translate,
    forgetAddress: forgetAddress,
  };
})();
