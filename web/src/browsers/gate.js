// Runs first, in any browser, and so is written in ES5. Its classes tell base.css whether to show index.html's "too old".
(function () {
  var root = document.documentElement;
  // The first came with Chromium 68, and the second with Firefox 98 and Safari 15.4.
  var supported = window.CSS && CSS.supports && CSS.supports("overflow", "auto hidden") && window.HTMLDialogElement;
  root.className = supported ? "starting" : "outdated";
  if (!supported) return;

  // By then the client has started, or never will.
  addEventListener("load", function () {
    root.classList.remove("starting");
  });

  // The newest and the oldest of what polyfills.ts brings. A script that is written here runs before the client.
  if (!Object.hasOwn || !Array.prototype.flatMap)
    document.write('<script src="' + document.currentScript.getAttribute("data-polyfills") + '"></script>');
})();
