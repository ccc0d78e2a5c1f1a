/** Lets the page show a tap before `work` takes up the main thread. A page out of sight has nothing to paint. */
export function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}
