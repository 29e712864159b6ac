// Chromium takes a quick drag by finger for a fling, even where nothing scrolls. The next tap then only stops that.

/** @param {HTMLElement} element @param {() => boolean} isDragging Whether the finger is moving something of ours. */
export function preventFling(element, isDragging) {
  element.addEventListener("touchmove", (event) => isDragging() && event.cancelable && event.preventDefault());
}
