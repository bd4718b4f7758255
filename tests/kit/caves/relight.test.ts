import { expect, it } from 'vitest';
import { tint } from '../../../src/kit/art/tint';
import { pictureOf } from '../../../src/kit/caves/pictures';
import { relight } from '../../../src/kit/caves/relight';

const GREEN = tint(0.72, 0.17, 150);
const COLOUR = /%23[\da-f]{6}/g;

function channelsIn(hex: string) {
  const relit = relight(`%23${hex}`, GREEN).slice(3);
  const [red, green, blue] = relit.match(/../g)!.map((pair) => parseInt(pair, 16));
  return { red, green, blue };
}

it('turns blue rock green, and leaves a flame warm', () => {
  const [rock, flame] = [channelsIn('202860'), channelsIn('ffb040')];

  expect(rock.green).toBeGreaterThan(Math.max(rock.red, rock.blue));
  expect(flame.red).toBeGreaterThan(flame.green);
});

it('changes nothing in a picture but its colours', () => {
  const [own, lit] = [undefined, GREEN].map((light) => pictureOf(0, 1, true, light).image);

  expect(lit).not.toBe(own);
  expect(lit.replace(COLOUR, '')).toBe(own.replace(COLOUR, ''));
});
