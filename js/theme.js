// Applies the saved theme and animation speed before the first paint.
try {
  var settings = JSON.parse(localStorage.getItem("twenty48:settings"));
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.dataset.motion = settings.motion;
} catch (error) {
  // Nothing saved, or nothing readable: the system's choices stand.
}
document.documentElement.classList.add("scripted");
