import { currentLanguage } from '../../platform/language/language';
import { languageActor, languageOf } from '../../platform/language/loader';
import { t } from '../../platform/language/t';
import type { Notice } from './notice';

/** Tells that a catalogue of the wanted language has not arrived. */
export function languageNotice(wantedCode: string): Notice {
  const [wanted, shown] = [languageOf(wantedCode), currentLanguage()];
  const text =
    wanted.code === shown.code
      ? t('Some words could not be downloaded, so part of the game is in English for now.')
      : t('{wanted} could not be downloaded, so the game is in {shown} for now.', {
          wanted: wanted.name,
          shown: shown.name,
        });
  const action = { label: t('Try again'), run: () => languageActor.send({ type: 'RETRY' }) };
  return { id: 'language', type: 'trouble', text, action };
}
