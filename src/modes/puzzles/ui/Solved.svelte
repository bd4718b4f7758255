<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import ModeEmblem from '../../../kit/art/ModeEmblem.svelte';
  import StreakLine from '../../../kit/days/StreakLine.svelte';
  import { wayOn } from '../../../kit/days/way-on';
  import type { Action } from '../../../kit/parts/Button.svelte';
  import Result from '../../../kit/result/Result.svelte';
  import type { DesignActions } from '../../../kit/workshop/design-actions';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import type { NumberedPuzzle } from '../content/sets';
  import { linkTo, nameOfNumber } from './catalogue';
  import Mark from './Mark.svelte';
  import { describeReward, lacksCrown, type Solving } from './solved-words';

  interface Props {
    solving: Solving;
    /** Given for a puzzle from a link. */
    design: DesignActions | null;
    profile: Profile;
    today: Day;
    next: NumberedPuzzle | undefined;
    duration: number;
    /** Deals the puzzle afresh, with its hint forgotten. */
    onretry: () => void;
    /** Given if there is anything to share. */
    onshare?: () => void;
  }

  const { solving, design, profile, today, next, duration, onretry, onshare }: Props = $props();

  const isDaily = $derived(solving.identity.type === 'daily');
  const list = $derived({ label: t('All puzzles'), href: '#/puzzles' });
  const onward: Action = $derived({
    ...(next ? { label: t('Next puzzle'), href: linkTo(nameOfNumber(next.number)) } : list),
    icon: 'next',
  });
</script>

<Result
  layout="card"
  title={t('Solved')}
  {duration}
  tone={lacksCrown(solving) ? 'ordinary' : 'success'}
  actions={[
    isDaily && wayOn(profile, today),
    design?.editor ?? (!(isDaily && lacksCrown(solving)) && onward),
    lacksCrown(solving) && { label: t('Try for the crown'), onclick: onretry },
    // A row holds two, and the list is under the board as well.
    next && !isDaily && !design && list,
    design?.keep,
    design?.remix,
    onshare && { label: t('Share'), icon: 'share', onclick: onshare },
  ]}
>
  {#snippet emblem()}
    {#if solving.identity.type === 'link'}
      <ModeEmblem mode="puzzle" />
    {:else}
      <Mark mark={solving.mark} --mark="var(--emblem)" />
    {/if}
  {/snippet}
  <p class="lead">{describeReward(solving)}</p>
  {#if isDaily}<StreakLine {profile} {today} />{/if}
</Result>
