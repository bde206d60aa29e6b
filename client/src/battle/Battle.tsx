export function Battle(): null {
  return null;
}
