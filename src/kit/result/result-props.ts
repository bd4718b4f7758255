import type { Snippet } from 'svelte';
import type { Profile } from '../../platform/profile/profile';
import type { Session } from '../session/session.svelte';

/** What PlayScreen gives to the result that a mode shows over its board. */
export interface ResultProps {
  session: Session;
  profile: Profile;
  /** The button that opens the game's review. */
  review: Snippet<[disabled: boolean]>;
  onrestart: () => void;
  onshare: () => void;
}
