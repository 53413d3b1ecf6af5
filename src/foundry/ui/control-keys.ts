/** Foundry binds Tab and Space for the whole page, and so may take them from a control that is not in a form. */
export function keepControlKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  });
}
