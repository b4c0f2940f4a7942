// Applies the saved theme, animation speed and pad before the first paint.
try {
  var settings = JSON.parse(localStorage.getItem("twenty48:settings"));
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.dataset.motion = settings.motion;
  document.documentElement.dataset.pad = settings.pad;
} catch (error) {
  // Nothing saved, or nothing readable: the system's choices stand.
}
document.documentElement.classList.add("scripted");
