import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { previewTags } from '../../../scripts/build/link-preview';

test('the picture is one of the static files', () => {
  expect(existsSync(`static/${previewTags()['og:image']}`)).toBe(true);
});

test.each(['https://example.com/gems', 'https://example.com/gems/'])(
  'its address is whole for a site at %s',
  (site) =>
    expect(previewTags(site)['og:image']).toBe('https://example.com/gems/screenshots/preview.jpg'),
);

test('a site with no scheme stops the build, with the reason', () => {
  expect(() => previewTags('example.com')).toThrow('SITE_URL must start with https://');
});
