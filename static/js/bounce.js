// Drops the second touch of a thumb that bounces. That touch is known by where and when it came
// down, not by what it hit: by then a sheet may have closed, or another page have loaded.
//
// This is no module, as it must be listening before anything of a new page can be touched.
(() => {
  const BOUNCE_MS = 500;
  const BOUNCE_PX = 24;
  const CONTROLS = "a, button, input, select, summary";
  const MEANT_TWICE = "[data-action$=plus], [data-action$=minus], [type=text]";
  let down = null; // the touch that has not become a click yet
  let last = null; // the last one that counted
  let lastControl = null;

  function touchOf(event, byPointer) {
    // The event's own time, which a page that stalls does not change, on a clock that pages share.
    const at = Date.now() - (performance.now() - event.timeStamp);
    return byPointer ? { at, x: event.clientX, y: event.clientY } : { at };
  }

  function isBounce(touch, control) {
    if (!last || Math.abs(touch.at - last.at) >= BOUNCE_MS) return false;
    if (last.meantTwice && control?.matches(MEANT_TWICE)) return false;
    const near = Math.hypot(touch.x - last.x, touch.y - last.y) < BOUNCE_PX;
    return near || (control !== null && control === lastControl);
  }

  function withStorage(use) {
    try {
      use(sessionStorage);
    } catch {
      // The browser refuses storage, so the guard holds within this page only.
    }
  }

  function onPress(event) {
    const control = event.target.closest(CONTROLS);
    const touch = down ?? touchOf(event, event.detail > 0);
    if (isBounce(touch, control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control && event.type === "click") {
      last = { ...touch, meantTwice: control.matches(MEANT_TWICE) };
      lastControl = control;
      withStorage((storage) => storage.setItem("touch", JSON.stringify(last)));
    }
    if (event.type === "click") down = null;
  }

  function recall() {
    withStorage((storage) => (last = JSON.parse(storage.getItem("touch"))));
  }

  addEventListener("pointerdown", (event) => (down = touchOf(event, true)), true);
  addEventListener("keydown", () => (down = null), true);
  addEventListener("mousedown", onPress, true); // which would select text, or open a list
  addEventListener("click", onPress, true);
  addEventListener("pageshow", recall); // Back can revive a page as it was left
  recall();
})();
