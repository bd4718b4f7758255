/*
 * Names what keeps the game from starting, for index.html to show. It is a classic script in ES5,
 * and is not bundled, so that it runs where the game's modules cannot.
 */
(function () {
  var root = document.documentElement;
  var assets = document.currentScript && document.currentScript.src.replace(/[^/]*$/, 'assets/');

  function report(obstacle) {
    if (!root.hasAttribute('data-obstacle')) root.setAttribute('data-obstacle', obstacle);
  }

  /* For each browser in scripts/build/oldest-browsers.ts, what the game needs of that version. */
  function isRecentBrowser() {
    var asSafari = window.matchMedia && matchMedia('(width >= 0px)').matches;
    var asChrome = 'toSorted' in Array.prototype;
    var asFirefox = window.CSS && CSS.supports && CSS.supports('selector(:has(a))');
    return asSafari && asChrome && asFirefox;
  }

  /* Extensions and hosts add scripts of their own, whose troubles are not the game's. */
  function isOurs(address) {
    return typeof address === 'string' && address.indexOf(assets) === 0;
  }

  function onError(event) {
    var element = event.target;
    if (isOurs(event.filename)) report('crash');
    // A preload that fails is only a hint gone astray: its script fails too if it matters.
    else if (isOurs(element.rel === 'stylesheet' ? element.href : element.src)) report('download');
  }

  /* Following the link would lose the hash, which may be a shared game. */
  function onClick(event) {
    if (!event.target.matches('#before-start a')) return;
    event.preventDefault();
    location.reload();
  }

  if (location.protocol === 'file:') return report('disk');
  if (!isRecentBrowser()) return report('browser');
  window.addEventListener('error', onError, true);
  document.addEventListener('click', onClick);
})();
