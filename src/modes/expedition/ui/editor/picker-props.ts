import type { MadeLevel } from '../../rules/level';

export interface PickerProps {
  level: MadeLevel;
  onchange: (changes: Partial<MadeLevel>) => void;
}
