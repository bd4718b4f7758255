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
  return depth > progressOf(profile, classId).deepestOpen
    ? t(
        'The {hero} has not reached depth {depth, number} yet, so this run earns no unlocks or achievements.',
        { hero: name, depth },
      )
    : t('The {kit} kit is still locked, so this run earns no unlocks or achievements.', {
        kit: kits[kit].name,
      });
}
