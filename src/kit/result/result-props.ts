import type { Profile } from '../../platform/profile/profile';
import type { Session } from '../session/session.svelte';

/** What a stage gives to the ending that it shows over its board. */
export interface EndingProps {
  session: Session;
  profile: Profile;
  onrestart: () => void;
  onreview: () => void;
  onshare: () => void;
}
