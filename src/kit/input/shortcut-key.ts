/**
 * The shortcut that a key stands for, on any keyboard layout: a lower-case letter, a digit or `?`.
 * A Latin letter goes by its label, wherever the layout puts it. Any other goes by the place that
 * it has on a US keyboard, as do the digits, which some layouts reach only with Shift.
 */
export function shortcutKeyOf(event: KeyboardEvent): string | null {
  const { key } = event;
  // Windows reports AltGr as Ctrl and Alt together, and some layouts need it for `?`.
  if (key === '?' && event.getModifierState('AltGraph')) return key;
  return event.ctrlKey || event.metaKey || event.altKey ? null : letterOf(event);
}

/** The same, whatever keys are held with it. */
export function letterOf({ key, code, shiftKey }: KeyboardEvent): string | null {
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith('Digit')) return shiftKey ? null : code.slice(-1);
  // Plain punctuation has a meaning of its own: AZERTY's comma lies where QWERTY's M does.
  if (/^[ -~]$/.test(key)) return null;
  if (code === 'Slash') return shiftKey ? '?' : null;
  return code.startsWith('Key') ? code.slice(-1).toLowerCase() : null;
}
