// Tells a browser that it is too old. It is not built, and keeps to ES5, so that one with no modules can run it.
(function () {
  var TEXTS = {
    en: {
      title: 'This browser is too old for Rollunder',
      app: 'Update it, or use another device. Rollunder needs Chrome or Edge 117, Safari or iOS 16.4, or Firefox 125.',
      stage:
        'The stage needs Chromium 92, Safari or iOS 15.4, or Firefox 125. Or connect a computer to the TV with a cable.',
      stageOnly: 'It can still show the stage: open the link for a TV.',
      anyway: 'Try anyway',
    },
    sv: {
      title: 'Webbläsaren är för gammal för Rollunder',
      app: 'Uppdatera den eller använd en annan enhet. Rollunder kräver Chrome eller Edge 117, Safari eller iOS 16.4, eller Firefox 125.',
      stage:
        'Scenen kräver Chromium 92, Safari eller iOS 15.4, eller Firefox 125. Du kan också koppla en dator till tv:n med kabel.',
      stageOnly: 'Den kan ändå visa scenen: öppna länken för en tv.',
      anyway: 'Försök ändå',
    },
    fi: {
      title: 'Selain on liian vanha Rollunderille',
      app: 'Päivitä se tai käytä toista laitetta. Rollunder vaatii vähintään jonkin näistä: Chrome tai Edge 117, Safari tai iOS 16.4, Firefox 125.',
      stage:
        'Näyttämö vaatii vähintään jonkin näistä: Chromium 92, Safari tai iOS 15.4, Firefox 125. Voit myös liittää tietokoneen televisioon kaapelilla.',
      stageOnly: 'Näyttämö toimii siinä silti: avaa television linkki.',
      anyway: 'Yritä silti',
    },
  };
  var ANYWAY_KEY = 'rollunder.v1.old-browser';

  /**
   * @param {() => unknown} attempt
   * @returns {boolean}
   */
  function works(attempt) {
    try {
      return Boolean(attempt());
      // oxlint-disable-next-line no-unused-vars -- ES5 must name it
    } catch (_error) {
      return false;
    }
  }

  // Each came with one of the versions above: `at` with Chromium's and Safari's, and `Segmenter` with Firefox's.
  var showsStage = works(function () {
    return 'at' in Array.prototype && Intl.Segmenter;
  });
  // Subgrid came with Chrome's, and looking behind with Safari's.
  var runsApp = works(function () {
    return showsStage && CSS.supports('grid-template-rows', 'subgrid') && new RegExp('(?<=a)b');
  });
  var triesAnyway = works(function () {
    return localStorage.getItem(ANYWAY_KEY);
  });
  if (runsApp || triesAnyway) return;

  var notice = document.createElement('main');
  notice.id = 'too-old';
  notice.style.cssText =
    'display:block;box-sizing:border-box;min-height:100vh;padding:1em 5%;background:#fffaf0;color:#3a2817;font:20px/1.4 sans-serif';

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   * @param {string} text
   * @param {string} style
   * @returns {HTMLElement}
   */
  function add(parent, tag, text, style) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    element.style.cssText = style;
    return element;
  }

  /** @returns {void} */
  function tryAnyway() {
    triesAnyway = true;
    works(function () {
      localStorage.setItem(ANYWAY_KEY, 'anyway');
    });
    draw();
  }

  /** @returns {void} */
  function draw() {
    var wantsStage = /^#\/(join\/tv|stage)\//.test(location.hash);
    var isLetIn = triesAnyway || (wantsStage && showsStage);
    var app = /** @type {HTMLElement} */ (document.getElementById('app'));
    app.hidden = !isLetIn;
    notice.textContent = '';
    notice.style.display = isLetIn ? 'none' : 'block';
    if (isLetIn) return;
    Object.keys(TEXTS).forEach(function (language) {
      var texts = TEXTS[/** @type {keyof typeof TEXTS} */ (language)];
      var section = add(notice, 'div', '', 'max-width:50em;margin-bottom:1.5em');
      section.lang = language;
      add(section, 'h1', texts.title, 'margin:0;font:bold 1.3em sans-serif;text-transform:none');
      add(section, 'p', wantsStage ? texts.stage : texts.app, 'margin:.4em 0');
      if (showsStage) add(section, 'p', texts.stageOnly, 'margin:.4em 0');
      add(section, 'button', texts.anyway, 'padding:.5em 1em;border:1px solid;font:inherit').onclick =
        tryAnyway;
    });
  }

  document.body.appendChild(notice);
  addEventListener('hashchange', draw);
  draw();
})();
