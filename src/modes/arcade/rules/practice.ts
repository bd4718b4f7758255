import { plainRules } from '../../../engine/plain-rules';

/** Any position under Classic's rules, without the help that Classic gives at level 1. */
export const practice = plainRules('practice');
