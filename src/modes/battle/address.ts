/** A run's setup in an address: `#/battle?class=mage&depth=2&kit=1`. */
import { readField } from '../../platform/links/setups';
import type { SetupFields } from '../../platform/mode-definition';

/** A Battle's setup is its class, depth and kit with spaces between, and the rules judge it. */
function runSetup(classId?: string, depth?: string, kit?: string): string | undefined {
  const name = classId?.toLowerCase();
  const numbers = [depth || '0', kit || '1'];
  // A value with a space in it must stay one value, to be refused under its own name.
  const join = (...parts: string[]): string =>
    parts.map((part) => part.replaceAll(' ', '\u00a0')).join(' ');
  if (join(...numbers) === '0 1') return name && join(name);
  return name ? join(name, ...numbers) : '';
}

export const setupFields: SetupFields = {
  read: (hash) => runSetup(...['class', 'depth', 'kit'].map((name) => readField(hash, name))),
  print(setup) {
    const [classId, depth = '0', kit = '1'] = setup.split(' ');
    return { class: classId, ...(depth !== '0' && { depth }), ...(kit !== '1' && { kit }) };
  },
};
