/** Whether a key press belongs to a field or an open dialog or menu, and so is not one of the table's shortcuts. */
export function isForControl({ target }: KeyboardEvent): boolean {
  return target instanceof Element && !!target.closest('input, textarea, select, [role=dialog], [role=menu]');
}

/** A field that is removed gets no blur, and would lose what was typed when a click outside closes its popup. */
export function leaveField(): void {
  document.querySelector<HTMLElement>('input:focus, textarea:focus')?.blur();
}
