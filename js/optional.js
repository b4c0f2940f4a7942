// Uses what a browser may lack or forbid, such as storage, and gives undefined if that throws.
// Written in old JavaScript, for js/language.js.
function optional(use) {
  try {
    return use();
  } catch (error) {}
}
