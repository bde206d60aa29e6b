/** Whether a key press belongs to a field or an open dialog or menu, and so is not one of the table's shortcuts. */
export function isForControl({ target }: KeyboardEvent): boolean {
  return target instanceof Element && !!target.closest('input, textarea, select, [role=dialog], [role=menu]');
}
