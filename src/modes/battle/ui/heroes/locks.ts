/** Words for the depths and kits that are not open yet. */
import { t } from '../../../../platform/language/t';
import type { Profile } from '../../../../platform/profile/profile';
import { CONTENT } from '../../content';
import { isOpen, progressOf } from '../../progress';
import { entry } from '../../rules/rulebook';
import type { RunSetup } from '../../rules/setup';

/** Why a run that a link started earns nothing. Null for a run that counts. */
export function unopenedText(profile: Profile, setup: RunSetup): string | null {
  if (isOpen(profile, setup)) return null;
  const { classId, depth, kit } = setup;
  const { name, kits } = entry(CONTENT.classes, classId);
  const isTooDeep = depth > progressOf(profile, classId).deepestOpen;
  const locked = isTooDeep ? `Depth ${depth}` : `The ${t(kits[kit].name)} kit`;
  return `${locked} is not open yet for the ${t(name)}, so this run earns nothing.`;
}
