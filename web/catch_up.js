/**
 * Has the game look for news, since it sleeps while nothing moves: when another tab has changed a
 * file, when this one comes back into sight, and at midnight.
 * @param {EventTarget} dataFolder
 * @param {() => void} catchUp
 */
export function keepCaughtUp(dataFolder, catchUp) {
  let timer = 0;
  /** @param {number} delay */
  const plan = (delay) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      // A tab out of sight would otherwise play the computer's moves along with the one in sight.
      if (!document.hidden) {
        catchUp();
      }
      plan(untilMidnight());
    }, delay);
  };
  // Never at once, since the news may come in the middle of a frame.
  dataFolder.addEventListener("change", () => plan(0));
  document.addEventListener("visibilitychange", () => plan(0));
  plan(untilMidnight());
}

function untilMidnight() {
  return Math.max(new Date().setHours(24, 0, 0, 0) - Date.now(), 1000);
}
