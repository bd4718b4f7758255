/** A callback for the next frame runs before that is drawn, and a timer that it sets runs after. */
export function afterFrame(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}
