// Tells a browser that is too old so. It is a script of its own, in old syntax, so that one which
// can't parse the others still runs it.
addEventListener("DOMContentLoaded", function () {
  // Range queries came with Safari 16.4, color-mix() with Chrome 111 and :has() with Firefox 121.
  var isRecent =
    matchMedia("(width >= 0px)").matches &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))");
  var message = document.getElementById("too-old");
  if (message) message.hidden = isRecent;
});
