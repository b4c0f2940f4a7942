// Applies the saved theme, animation speed and pad before the first paint.
// With nothing saved, or nothing readable, the system's choices stand.
optional(function () {
  var settings = JSON.parse(localStorage.getItem("twenty48:settings"));
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.dataset.motion = settings.motion;
  document.documentElement.dataset.pad = settings.pad;
});
document.documentElement.classList.add("scripted");
